"""What is known of actions and objects without a video: word vectors, the graph, rules and attributes."""

"""One module for each stage. Its `run` takes the project and the names on the command line."""

title: HMDB51
class_count: 51
video_count: 6766
videos: hmdb51
lists: hmdb51-lists
test_counts: [1530, 1530, 1530]
splits: [xu-splits, truze]

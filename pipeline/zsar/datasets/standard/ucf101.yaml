title: UCF101
class_count: 101
video_count: 13320
videos: ucf101
lists: ucf101-lists
test_counts: [3783, 3734, 3696]
splits: [xu-splits, truze]

title: Olympic Sports
class_count: 16
video_count: 783
videos: olympic-sports
splits: [xu-splits]

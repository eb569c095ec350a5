title: JHMDB
class_count: 21
video_count: 928
videos: jhmdb
lists: jhmdb-lists

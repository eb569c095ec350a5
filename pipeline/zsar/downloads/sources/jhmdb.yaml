title: JHMDB videos
page: http://jhmdb.is.tue.mpg.de/dataset
url: https://files.is.tue.mpg.de/jhmdb/JHMDB_video.zip
unpack: true

title: JHMDB train and test lists
page: http://jhmdb.is.tue.mpg.de/dataset
url: https://files.is.tue.mpg.de/jhmdb/splits.zip
unpack: true

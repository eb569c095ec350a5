# JHMDB, with its three test lists.
datasets:
  jhmdb:
    videos: download:jhmdb
    labels: download:jhmdb-lists
protocols: [all-classes, half, generalized]

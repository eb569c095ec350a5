# HMDB51: its three test lists, Xu's 50 class splits, and TruZe.
datasets:
  hmdb51:
    videos: download:hmdb51
    labels: download:hmdb51-lists
    splits: [xu-splits, truze]
protocols: [all-classes, half, generalized]

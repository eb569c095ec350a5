# UCF101: its three test lists, Xu's 50 class splits, and TruZe.
datasets:
  ucf101:
    videos: download:ucf101
    labels: download:ucf101-lists
    splits: [xu-splits, truze]
protocols: [all-classes, half, generalized]

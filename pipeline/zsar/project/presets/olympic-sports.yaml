# Olympic Sports, with Xu's 50 class splits.
datasets:
  olympic-sports:
    videos: download:olympic-sports
    splits: [xu-splits]
protocols: [all-classes, half, generalized]

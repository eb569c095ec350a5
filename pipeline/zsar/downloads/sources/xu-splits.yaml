title: 50 class splits by Xu, Hospedales and Gong
page: https://github.com/alex-xun-xu/alex-xun-xu.github.io
file: xu-splits.json
instructions: >-
  Get the splits from https://drive.google.com/open?id=0B0Ahi0YU7ffLZnNTLUJsLVh4WWs and write them by class
  name as JSON, {"UCF101": [{"seen": [...], "unseen": [...]}, ...]}

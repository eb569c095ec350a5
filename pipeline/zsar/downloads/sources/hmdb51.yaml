title: HMDB51 videos
page: https://huggingface.co/datasets/Serrelab/hmdb51
url: https://huggingface.co/datasets/Serrelab/hmdb51/resolve/main/hmdb51_org.rar
checksum: sha256:9e714a0d8b76104d76e932764a7ca636f929fff66279cda3f2e326fa912a328e  # from torchvision
unpack: true

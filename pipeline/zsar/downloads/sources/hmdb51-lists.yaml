title: HMDB51 train and test lists
page: https://huggingface.co/datasets/Serrelab/hmdb51
url: https://huggingface.co/datasets/Serrelab/hmdb51/resolve/main/test_train_splits.rar
checksum: sha256:229c94f845720d01eb3946d39f39292ea962d50a18136484aa47c1eba251d2b7  # from torchvision
unpack: true

title: UCF101 skeletons from mmaction2
page: https://github.com/open-mmlab/mmaction2/tree/main/tools/data/skeleton
url: https://download.openmmlab.com/mmaction/v1.0/skeleton/data/ucf101_2d.pkl

title: HMDB51 skeletons from mmaction2
page: https://github.com/open-mmlab/mmaction2/tree/main/tools/data/skeleton
url: https://download.openmmlab.com/mmaction/v1.0/skeleton/data/hmdb51_2d.pkl

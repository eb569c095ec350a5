title: C3D trained on Sports-1M
page: https://github.com/open-mmlab/mmaction2/tree/main/configs/recognition/c3d
url: https://download.openmmlab.com/mmaction/recognition/c3d/c3d_sports1m_pretrain_20201016-dcc47ddc.pth

title: I3D ResNet-50 trained on Kinetics-400 with dense sampling
page: https://github.com/open-mmlab/mmaction2/tree/main/configs/recognition/i3d
url: https://download.openmmlab.com/mmaction/v1.0/recognition/i3d/i3d_imagenet-pretrained-r50_8xb8-dense-32x2x1-100e_kinetics400-rgb/i3d_imagenet-pretrained-r50_8xb8-dense-32x2x1-100e_kinetics400-rgb_20220812-9f46003f.pth

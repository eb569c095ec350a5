title: ST-GCN trained on Kinetics skeletons
page: https://github.com/open-mmlab/mmskeleton
url: https://open-mmlab.s3.ap-northeast-2.amazonaws.com/mmskeleton/models/st-gcn/st_gcn.kinetics-6fa43f73.pth

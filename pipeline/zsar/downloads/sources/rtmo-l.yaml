title: RTMO-l trained on Body7, in ONNX
page: https://github.com/open-mmlab/mmpose/tree/main/projects/rtmo
url: https://download.openmmlab.com/mmpose/v1/projects/rtmo/onnx_sdk/rtmo-l_16xb16-600e_body7-640x640-b37118ce_20231211.zip
unpack: true

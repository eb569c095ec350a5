title: RTMO-s trained on Body7, in ONNX
page: https://github.com/open-mmlab/mmpose/tree/main/projects/rtmo
url: https://download.openmmlab.com/mmpose/v1/projects/rtmo/onnx_sdk/rtmo-s_8xb32-600e_body7-640x640-dac2bf74_20231211.zip
unpack: true

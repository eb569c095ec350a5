title: UCF101 train and test lists
page: https://www.crcv.ucf.edu/data/UCF101.php
url: https://www.crcv.ucf.edu/data/UCF101/UCF101TrainTestSplits-RecognitionTask.zip
unpack: true

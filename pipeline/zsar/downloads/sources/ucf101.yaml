title: UCF101 videos
page: https://www.crcv.ucf.edu/data/UCF101.php
url: https://www.crcv.ucf.edu/data/UCF101/UCF101.rar
unpack: true

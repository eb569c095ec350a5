title: TruZe class split of UCF101 and HMDB51
page: https://github.com/kini5gowda/TruZe
url: https://raw.githubusercontent.com/kini5gowda/TruZe/f858abc8258630e1c5e7ee224c79a35c8c6cbf26/ZSL.txt
file: truze.txt

title: ConceptNet Numberbatch 19.08 word vectors, English
page: https://github.com/commonsense/conceptnet-numberbatch
url: https://conceptnet.s3.amazonaws.com/downloads/2019/numberbatch/numberbatch-en-19.08.txt.gz

title: GoogleNews word2vec vectors
page: https://code.google.com/archive/p/word2vec/
file: GoogleNews-vectors-negative300.bin.gz

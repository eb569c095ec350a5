title: GloVe 840B word vectors
page: https://nlp.stanford.edu/projects/glove/
url: https://nlp.stanford.edu/data/wordvecs/glove.840B.300d.zip

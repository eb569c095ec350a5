# The Three-Stream GCN with its published settings. It needs several gigabytes of downloads, and
# TS-GCN is slow at these widths. docs/three-stream-gcn.md lists what still differs from the paper.
methods: [dap, iap, eszsl, two-stream-gcn, motion, three-stream-gcn]
text:
  word_vectors:  # a null path means the download of that name
    numberbatch: {path: null, synonyms: null}
    glove: {path: null, synonyms: null}
    googlenews: {path: null, synonyms: null}
graph:
  space: numberbatch
  levels: [name]
  objects_per_action: 100
  conceptnet: download:conceptnet
  rule_similarity: 0.3
models:
  two-stream-gcn:
    widths: [2048, 1024, 512]
    attention_width: null
    skip: false
    power: 1
    steps: 140
    batch_size: 48
    learning_rate: 0.0001
    weight_decay: 0.0005
    no_edges: false
  motion:
    spaces: [numberbatch, glove, googlenews]
    levels: [name]
    checkpoint: download:stgcn-kinetics
    calibrate: false
    devise:
      hidden: 1000
      dropout: 0.5
      margin: 0.1
      epochs: 50
      batch_size: 64
      learning_rate: 0.2
fusion:
  three-stream-gcn:
    w: 0.1

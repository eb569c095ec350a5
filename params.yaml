# Change a value and run `dvc repro`: only what depends on it runs again. docs/parameters.md explains each key.

datasets:
  demo:
    videos: builtin:demo
    labels: null  # null: folders name the classes
    descriptions: [builtin]
    splits: []

methods: [clip, sp-clip-frozen, sp-clip, two-stream-gcn, motion, three-stream-gcn, eszsl, dap, iap, zsar]
protocols: [all-classes, half]  # also: generalized

splits:
  count: 10
  seed: 0

decoding:
  decoder: av  # or decord
  allow_failures: false

# Only the kinds that a listed method reads are extracted.
features:
  clip:
    model: siglip2-b16  # or clip-b16, or any open_clip model
    frames: 8
    precision: int8-v1  # fp32 is exact, fp16 needs a GPU, and int8 runs on the CPU
  clip2:  # the second backbone of the method zsar
    model: clip-b16
    frames: 4
    precision: int8-v1
  objects:
    model: timm/vit_small_patch16_224.augreg_in21k
    frames: 16
    precision: int8-v1
  skeleton:
    estimator: mediapipe  # or rtmo, or file
    checkpoint: rtmo-m
    path: null
    frame_size: null
    fps: 30
    max_frames: 300
  i3d: {checkpoint: i3d-kinetics400, path: null, windows: 3, crops: 3, pad: loop, precision: fp32}
  c3d: {checkpoint: c3d-sports1m, path: null, windows: 3, crops: 1, pad: loop, precision: fp32}
  thumbnail: {}

text:
  prompt: a photo of a person {}.
  templates:
    - a photo of a person {}.
    - a video of a person {}.
    - a photo of {}, a type of action.
  word_vectors: {}

graph:
  scorer: objects  # or clip
  space: minilm
  levels: null
  objects_per_action: 100
  neighbours: 5
  conceptnet: null
  rules: null
  rule_similarity: 0.3

models:
  clip:
    video: clip
  sp-clip-frozen:
    video: clip
    levels: null  # null: the templates and every level of the descriptions
    consistency: 0.02
  sp-clip:
    video: clip  # or i3d, c3d
    space: clip  # or bert, roberta, minilm, mpnet
    levels: null
    consistency: 0.02
    epochs: 50
    patience: 10
    batch_size: 32
    learning_rate: 0.001
    temperature: 0.03
  two-stream-gcn:
    widths: [16, 16, 16]
    attention_width: 16
    skip: true
    power: 0.5
    steps: 30
    batch_size: 32
    learning_rate: 0.001
    weight_decay: 0.0005
    no_edges: true
    rules: {samples: 120, objects: 3, scores: [0.2, 0.4], penalty: 0.2, steps: 100, learning_rate: 0.2}
  motion:
    spaces: [minilm, mpnet, clip]
    levels: null
    checkpoint: null
    calibrate: true
    st_gcn: {widths: [16, 32, 64], kernel: 5, frames: 12, epochs: 2, steps: 60, batch_size: 32, learning_rate: 0.01, weight_decay: 0.05}
    devise: {hidden: 256, dropout: 0.5, margin: 1.0, epochs: 10, steps: 60, batch_size: 64, learning_rate: 0.2}
  eszsl: {video: clip, space: minilm, penalty: 1.0, attribute_penalty: 1.0}
  dap: {video: clip, space: minilm, penalty: 1.0}
  iap: {video: clip, space: minilm, penalty: 1.0}
  zsar:
    video: [clip, clip2]
    levels: null
    spread: 0.7
    soft_frames: true
    centring: 0.4
    transductive: true
    ablation: false

fusion:
  three-stream-gcn:
    w: auto  # or a number

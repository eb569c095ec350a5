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
    precision: int8-merged-v1  # fp32 is exact, fp16 needs a GPU, and int8 runs on the CPU
  objects:
    model: timm/vit_small_patch16_224.augreg_in21k
    frames: 16
    precision: int8-v1
  skeleton: {}
  i3d: {}
  c3d: {}
  thumbnail: {}

text:
  word_vectors: {}

graph: {}

models:
  clip: {}
  sp-clip-frozen: {}
  sp-clip: {}
  two-stream-gcn: {}
  motion: {}
  eszsl: {}
  dap: {}
  iap: {}
  zsar: {}

fusion:
  three-stream-gcn:
    w: auto

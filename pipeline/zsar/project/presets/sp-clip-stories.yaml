# SP-CLIP as its abstract has it: OpenAI's CLIP, prompted with Stories alone.
datasets:
  "*":
    descriptions: [stories]
methods: [clip, sp-clip-frozen, sp-clip]
features:
  clip: {model: clip-b16}
models:
  sp-clip-frozen: {levels: [story]}
  sp-clip: {levels: [story]}

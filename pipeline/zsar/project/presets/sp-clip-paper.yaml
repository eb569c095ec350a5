# SP-CLIP as section 3 of its paper has it: Stories through BERT, I3D, and two trained projections.
datasets:
  "*":
    descriptions: [stories]
methods: [sp-clip]
models:
  sp-clip: {video: i3d, space: bert, levels: [story], temperature: 0.1}

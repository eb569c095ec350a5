# Videos, models and the library are outside this folder. `index` and `fingerprint` always run, and stand for them.
stages:
  fingerprint:
    cmd: python stages/fingerprint.py
    always_changed: true
    outs:
      - fingerprints

  index:
    cmd: python stages/index.py
    always_changed: true
    outs:
      - index:
          persist: true

  extract:
    matrix:
      dataset: ${datasets}
      kind: ${features}
    cmd: python stages/extract.py ${item.dataset} ${item.kind}
    deps:
      - fingerprints/extract/${item.kind}.json
      - index/${item.dataset}/videos.json
    params:
      - features.${item.kind}
      - decoding
    outs:
      - features/${item.dataset}/${item.kind}.h5

  embed_text:
    foreach: ${datasets}
    do:
      cmd: python stages/embed_text.py ${key}
      deps:
        - fingerprints/embed_text.json
        - index/${key}/sentences.json
      params:
        - text
      outs:
        - text/${key}.h5

  build_graph:
    foreach: ${datasets}
    do:
      cmd: python stages/build_graph.py ${key}
      deps:
        - fingerprints/build_graph.json
        - text/${key}.h5
      params:
        - graph
      outs:
        - graphs/${key}.h5

  split:
    foreach: ${datasets}
    do:
      cmd: python stages/split.py ${key}
      deps:
        - fingerprints/split.json
        - index/${key}/labels.json
        - index/${key}/splits.json
        - features/${key}
      params:
        - protocols
        - splits
      outs:
        - splits/${key}.h5

  plan:
    foreach: ${datasets}
    do:
      cmd: python stages/plan.py ${key}
      deps:
        - fingerprints/plan.json
        - index/${key}/attributes.json
        - features/${key}
        - text/${key}.h5
        - graphs/${key}.h5
      outs:
        - plans/${key}

  train:
    matrix:
      dataset: ${datasets}
      model: ${models}
    cmd: python stages/train.py ${item.dataset} ${item.model}
    deps:
      - fingerprints/train/${item.model}.json
      - plans/${item.dataset}/${item.model}.json
      - splits/${item.dataset}.h5
    params:
      - models.${item.model}
    outs:
      - scores/${item.dataset}/${item.model}.h5
      - models/${item.dataset}/${item.model}.h5

  evaluate:
    foreach: ${datasets}
    do:
      cmd: python stages/evaluate.py ${key}
      deps:
        - fingerprints/evaluate.json
        - scores/${key}
        - splits/${key}.h5
      params:
        - datasets.${key}
        - methods
        - fusion
      outs:
        - evaluations/${key}.h5

  report:
    cmd: python stages/report.py
    deps:
      - fingerprints/report.json
      - evaluations
      - features
    params:
      - datasets
    outs:
      - results

metrics:
  - results/metrics.json

plots:
  - results/plots/accuracy.csv:
      template: bar_horizontal
      x: top1
      y: row
  - results/plots/confusion.csv:
      template: confusion_normalized
      x: predicted
      y: actual
  - results/plots/fusion_weight.csv:
      template: scatter
      x: w
      y: top1

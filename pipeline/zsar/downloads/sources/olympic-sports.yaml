title: Olympic Sports videos
page: http://vision.stanford.edu/Datasets/OlympicSports/
url: http://vision.stanford.edu/Datasets/OlympicSports/
unpack: true
rename: {diving_platfrom_10m: diving_platform_10m}
parts:
  - basketball_layup.zip
  - bowling.zip
  - clean_and_jerk.zip
  - discus_throw.zip
  - diving_platform_10m.zip
  - diving_springboard_3m.zip
  - hammer_throw.zip
  - high_jump.zip
  - javelin_throw.zip
  - long_jump.zip
  - pole_vault.zip
  - shot_put.zip
  - snatch.zip
  - tennis_serve.zip
  - triple_jump.zip
  - vault.zip

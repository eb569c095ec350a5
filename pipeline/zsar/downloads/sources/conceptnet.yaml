title: ConceptNet 5.7 assertions
page: https://github.com/commonsense/conceptnet5/wiki/Downloads
url: https://s3.amazonaws.com/conceptnet/downloads/2019/edges/conceptnet-assertions-5.7.0.csv.gz

"""Check params.yaml, and note the code and weights behind each stage."""

from zsar.project import run_stage

run_stage("fingerprint")

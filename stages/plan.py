"""DATASET: note which inputs each model reads."""

from zsar.project import run_stage

run_stage("plan")

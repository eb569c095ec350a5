"""DATASET MODEL: fit and score one model on every split."""

from zsar.project import run_stage

run_stage("train")

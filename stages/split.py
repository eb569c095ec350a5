"""DATASET: divide the classes and videos for each protocol."""

from zsar.project import run_stage

run_stage("split")

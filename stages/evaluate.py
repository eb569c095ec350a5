"""DATASET: fuse the scores, and gather the rows of the tables."""

from zsar.project import run_stage

run_stage("evaluate")

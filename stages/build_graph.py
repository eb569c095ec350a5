"""DATASET: join each action to its objects."""

from zsar.project import run_stage

run_stage("build_graph")

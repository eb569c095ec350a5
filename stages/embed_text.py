"""DATASET: embed the names and descriptions of the classes."""

from zsar.project import run_stage

run_stage("embed_text")

"""DATASET KIND: gather one kind of feature from the cache, computing what it lacks."""

from zsar.project import run_stage

run_stage("extract")

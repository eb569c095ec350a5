"""List the videos, and read the labels, descriptions and splits."""

from zsar.project import run_stage

run_stage("index")

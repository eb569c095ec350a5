"""A project: its parameters, and the stages that turn them into files."""

from zsar.project.stage import run_stage

__all__ = ["run_stage"]

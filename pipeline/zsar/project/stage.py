"""What the scripts in a project's stages/ call."""

import argparse
import importlib
import inspect

from zsar.errors import as_program


def run_stage(name: str) -> None:
    """Run a stage in the current folder, with the data set, kind or model that the command line names."""
    from zsar.project.workspace import Project

    stage = importlib.import_module(f"zsar.project.stages.{name}").run
    parser = argparse.ArgumentParser(description=stage.__doc__)
    for argument in [*inspect.signature(stage).parameters][1:]:
        parser.add_argument(argument)
    arguments = vars(parser.parse_args())
    with as_program():
        stage(Project.open(), **arguments)

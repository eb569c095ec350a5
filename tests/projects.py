"""Small projects, driven through DVC as a user would."""

import csv
import os
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from tiny import write_clip

import zsar
from zsar.project import yamlfile

CLASSES = ("clap", "golf", "pour", "run")


def write_videos(folder, classes=CLASSES, each=3):
    for number, name in enumerate(classes):
        for clip in range(each):
            write_clip(folder / name / f"{clip}.mp4", 10 * number + clip)
    return folder


def command(*words, cwd, check=True, python=sys.executable, **variables):
    path = os.pathsep.join([str(Path(python).parent), os.environ["PATH"]])
    identity = {f"GIT_{who}_{what}": "test" for who in ("AUTHOR", "COMMITTER") for what in ("NAME", "EMAIL")}
    env = os.environ | identity | {"PATH": path} | {name: str(value) for name, value in variables.items()}
    done = subprocess.run([*map(str, words)], cwd=cwd, env=env, capture_output=True, text=True)
    assert not check or done.returncode == 0, done.stdout + done.stderr
    return done


@dataclass
class Run:
    out: str
    log: str

    @property
    def stages(self):
        """Those that ran or were restored, besides the two that always run."""
        ran = re.findall(r"Running stage '(.+?)'|Stage '(.+?)' is cached", self.out)
        return {"".join(names) for names in ran} - {"index", "fingerprint"}

    @property
    def decoded(self):
        return sum(map(int, re.findall(r"\((\d+) computed", self.log)))

    @property
    def frames(self):
        return sum(map(int, re.findall(r"(\d+) frames encoded", self.log)))


@dataclass
class Project:
    folder: Path

    @classmethod
    def make(cls, folder, videos, model, methods=("clip", "sp-clip"), **options):
        """Blocks that nothing reads are removed, as each is a stage that takes a moment."""
        clip = {"model": model, "precision": "exact"}
        zsar.init(folder, videos, parameters={"features": {"clip": clip}, "splits": {"count": 2}}, **options)
        document = yamlfile.parse(folder / "params.yaml")
        document["features"] = {name: document["features"][name] for name in ("clip", "thumbnail")}
        document["models"] = {name: document["models"].get(name, {}) for name in methods}
        yamlfile.write(folder / "params.yaml", document | {"methods": [*methods]})
        return cls(folder)

    def set(self, *assignments):
        document = yamlfile.parse(self.folder / "params.yaml")
        yamlfile.overlay(document, yamlfile.assignments(assignments))
        yamlfile.write(self.folder / "params.yaml", document)

    def run(self, *words, **options):
        return command(*words, cwd=self.folder, **options)

    def repro(self, *targets, **options):
        done = self.run("dvc", "repro", *targets, **options)
        return Run(done.stdout, done.stderr)

    def rows(self):
        with (self.folder / "results/results.csv").open(encoding="utf-8-sig") as file:
            return [*csv.DictReader(file)]

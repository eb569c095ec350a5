"""The README's commands, from a wheel in an environment of its own, and the examples in the docs."""

import re
import shutil
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from projects import Project, command, write_videos

from zsar.datasets.demo import draw_demo
from zsar.project import yamlfile

ROOT = Path(__file__).parents[2]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


@pytest.fixture
def installed(tmp_path):
    """The `python` of a new environment that has zsar from a wheel, and borrows only its dependencies."""
    source = tmp_path / "source"
    source.mkdir()
    for name in ("pyproject.toml", "README.md", "LICENSE", "dvc.yaml", "params.yaml"):
        shutil.copy(ROOT / name, source)
    for name in ("pipeline", "stages"):
        shutil.copytree(
            ROOT / name, source / name, symlinks=True, ignore=shutil.ignore_patterns("*.egg-info")
        )
    command(sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-build-isolation", source, cwd=tmp_path)
    shutil.rmtree(source)
    venv.create(tmp_path / "env", symlinks=True)
    python = tmp_path / "env/bin/python"
    command(
        sys.executable,
        "-m",
        "pip",
        "--python",
        python,
        "install",
        "--no-deps",
        *tmp_path.glob("*.whl"),
        cwd=tmp_path,
    )
    (next(tmp_path.glob("env/lib/*/site-packages")) / "borrowed.pth").write_text(
        sysconfig.get_path("purelib")
    )
    (tmp_path / "env/bin/dvc").symlink_to(Path(sys.executable).with_name("dvc"))
    assert str(tmp_path) in command(python, "-c", "import zsar; print(zsar.__file__)", cwd=tmp_path).stdout
    return python


def test_readme_commands_give_every_method_a_row(installed, tmp_path):
    """With the real models, on a table as Excel saves it in much of Europe."""
    draw_demo(tmp_path / "drawn")
    (tmp_path / "clips").mkdir()
    lines = ["\ufeffMy clips;", ";", "File;Action"]
    for folder in sorted((tmp_path / "drawn").iterdir())[:4]:
        for clip in sorted(folder.iterdir())[:2]:
            lines.append(f"{clip.rename(tmp_path / f'clips/{len(lines)}.mp4').name};{folder.name} ")
    (tmp_path / "labels.csv").write_bytes("\r\n".join(lines).encode())
    shutil.copy(tmp_path / "clips/3.mp4", tmp_path / "new.mp4")
    scripts = [block for block in blocks("README.md", "sh") if block.startswith("zsar")]
    scripts[0] = scripts[0].replace("\n", " --set splits.count=2\n", 1)
    outputs = [
        command("bash", "-ec", script, cwd=tmp_path, python=installed, ZSAR_CACHE=tmp_path / "cache").stdout
        for script in scripts
    ]
    project = Project(tmp_path / "my-project")
    rows = project.rows()
    assert {row["method"] for row in rows} == {*yamlfile.parse(ROOT / "params.yaml")["methods"]}
    assert float(next(row["top1"] for row in rows if row["method"] == "zsar")) >= 75  # chance is 25
    assert "archery" in (project.folder / "results/report.html").read_text()
    assert re.search(r"new\.mp4\n +\S+ +archery", "".join(outputs))
    assert (tmp_path / "features.h5").exists()
    project.set("fusion.three-stream-gcn.w=0.25")
    assert project.repro(python=installed).stages == {"evaluate@clips", "report"}


def test_plugins_of_the_docs_run(tiny_model, tmp_path):
    project = Project.make(
        tmp_path / "project", write_videos(tmp_path / "videos", each=2), tiny_model, ["clip"]
    )
    (project.folder / "plugins").mkdir()
    for code in blocks("docs/extending.md", "python"):
        (project.folder / code.split()[1]).write_text(code)
    document = yamlfile.parse(project.folder / "params.yaml")
    yamlfile.overlay(document, yamlfile.parse(blocks("docs/extending.md", "yaml")[0]))
    yamlfile.write(project.folder / "params.yaml", document)
    project.repro()
    rows = {
        (row["method"], row["backbone"], row["frames"]) for row in project.rows() if row["protocol"] == "half"
    }
    assert rows == {("best-match", Path(tiny_model).name, "8"), ("sp-clip-resnet", "resnet18.a1_in1k", "2")}


def test_notebook_example_runs(tmp_path, monkeypatch, capsys):
    write_videos(tmp_path / "videos", classes=["a", "b"], each=2)
    monkeypatch.chdir(tmp_path)
    exec(blocks("docs/python.md", "python")[0], {})
    assert "a/0.mp4 looks most like a/1.mp4" in capsys.readouterr().out


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name
)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
            ]

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from projects import write_videos

import zsar
from zsar.cli import main
from zsar.errors import ZsarError
from zsar.project import yamlfile
from zsar.project.init import preset_files
from zsar.project.params import Params
from zsar.project.workspace import Project

ROOT = Path(__file__).parents[2]


def params(*assignments):
    document = yamlfile.parse(ROOT / "params.yaml")
    yamlfile.overlay(document, yamlfile.assignments(assignments))
    return Params.of(document)


@pytest.mark.parametrize(
    ("assignment", "message"),
    [
        (
            "models.sp-clip.learning_rte=1",
            "unknown key 'models.sp-clip.learning_rte'; did you mean 'learning_rate'?",
        ),
        ("datasets.demo.lables=a.csv", "unknown key 'datasets.demo.lables'; did you mean 'labels'?"),
        ("split.count=3", "unknown key 'split'; did you mean 'splits'?"),
        ("splits.count=0", "'splits.count' cannot be 0"),
        ("splits.count=true", "'splits.count' cannot be True"),
        ("models.sp-clip.learning_rate=.nan", "'models.sp-clip.learning_rate' cannot be nan"),
        ("features.clip.model=clip-b61", "did you mean 'clip-b16'?"),
        ("features.clip.precision=fast", "depends on the machine"),
        ("methods=[spclip]", "did you mean 'sp-clip'?"),
        ("protocols=[xu.json]", "datasets.NAME.splits"),
        ("models.eszsl.space=minlm", "did you mean 'minilm'?"),
        ("models.clip.video=i3d", "'i3d' is no image-text"),
        ("text.prompt=a photo", "needs {}"),
        ("datasets={'a; rm b': {videos: c}}", "use only letters"),
    ],
)
def test_mistake_is_named(assignment, message):
    with pytest.raises(ZsarError, match=re.escape(message)):
        params(assignment)


def test_template_spells_out_the_defaults_so_that_experiments_can_set_them():
    document, parsed = yamlfile.parse(ROOT / "params.yaml"), params()
    blocks = {("graph",): parsed.graph, ("text",): parsed.text, ("splits",): parsed.splits}
    for group in ("features", "models", "fusion"):
        blocks |= {(group, name): block for name, block in getattr(parsed, group).items()}
    for path, block in blocks.items():
        written = document[path[0]][path[1]] if len(path) == 2 else document[path[0]]
        defaults = type(block)().model_dump(mode="json")
        assert written | {"precision": None} == defaults | {"precision": None}, path
        if (
            "precision" not in written
        ):  # also to the letter, or a project and `zsar extract` would share no row
            assert repr(block) == repr(type(block)())


def test_choice_may_be_in_any_letter_case():
    assert params("decoding.decoder=AV", "features.clip.precision=FP32").decoding.decoder == "av"


def test_only_what_the_methods_read_is_needed():
    assert params("methods=[clip]").used_kinds == ("clip", "thumbnail")
    assert params("methods=[three-stream-gcn]").used_models == ["two-stream-gcn", "motion"]
    assert params("methods=[b]", "models.b={type: sp-clip, video: i3d, space: bert}").used_spaces == ["bert"]


@given(st.lists(st.from_regex(r"[a-z][a-z-]{0,5}", fullmatch=True), min_size=1, max_size=4), st.integers())
def test_assignment_reaches_its_key(keys, number):
    value = yamlfile.assignments([f"{'.'.join(keys)}={number}"])
    for key in keys:
        value = value[key]
    assert value == number


@pytest.mark.parametrize("preset", preset_files())
def test_every_preset_makes_a_valid_project(preset, tmp_path):
    is_dataset = "videos" in next(
        iter(yamlfile.parse(preset_files()[preset]).get("datasets", {"": {}}).values())
    )
    zsar.init(tmp_path / "project", presets=[preset] if is_dataset else ["jhmdb", preset])
    assert Project.open(tmp_path / "project").params.used_models


def test_init_writes_a_recipe_for_each_tier_and_shares_a_cache(tmp_path):
    videos = write_videos(tmp_path / "2024 vidéos", each=1)
    main(
        [
            "init",
            str(tmp_path / "p"),
            f"--videos={videos}",
            "--set=features.clip.precision=exact",
            f"--cache={tmp_path}/é",
        ]
    )
    project = Project.open(tmp_path / "p")
    assert [*project.params.datasets] == ["videos2024_videos"]
    assert project.params.features["clip"].precision == "fp32"
    assert project.settings.cache == tmp_path / "é"


def test_init_overwrites_nothing_and_leaves_nothing_after_a_mistake(tmp_path):
    videos = write_videos(tmp_path / "videos", each=1)
    (tmp_path / "mine/results").mkdir(parents=True)
    with pytest.raises(ZsarError, match="already has 'results'"):
        zsar.init(tmp_path / "mine", videos)
    with pytest.raises(ZsarError, match=r"absent\.csv"):
        zsar.init(tmp_path / "new", videos, labels=tmp_path / "absent.csv")
    assert not (tmp_path / "new").exists()

"""What runs again after each kind of change, through DVC itself."""

import json
import shutil

import pytest
from projects import CLASSES, Project, command, write_videos
from tiny import write_clip

import zsar

SCORING = {"evaluate@videos", "report"}


@pytest.fixture(scope="module")
def finished(tmp_path_factory, tiny_model):
    """A project that has run, with its videos inside it, and one class of them behind a link."""
    top = tmp_path_factory.mktemp("finished")
    videos = write_videos(top / "videos")
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("ZSAR_CACHE", raising=False)
        project = Project.make(top / "project", videos, tiny_model)
        (videos / "run").rename(top / "elsewhere")
        (videos / "run").symlink_to("../elsewhere")
        project.set("datasets.videos.videos=../videos")
        first = project.repro()
    project.run("git", "add", "--all")
    project.run("git", "commit", "--message", "First run")
    return top, first


@pytest.fixture
def project(finished, tmp_path):
    shutil.copytree(finished[0], tmp_path / "copy", symlinks=True)
    return Project(tmp_path / "copy/project")


def test_first_run_decodes_each_video_once_and_second_run_does_nothing(finished, project):
    assert (finished[1].decoded, finished[1].frames) == (12, 12 * 8)
    assert [(row["method"], row["protocol"]) for row in project.rows() if not row["variant"]] == [
        ("clip", "all-classes"),
        ("clip", "half"),
        ("sp-clip", "half"),
    ]
    assert project.repro().stages == set()
    assert project.run("git", "status", "--porcelain").stdout == ""


def test_learning_rate_retrains_one_model(project):
    project.set("models.sp-clip.learning_rate=0.01")
    assert {"train@videos-sp-clip"} | SCORING == project.repro().stages


def test_description_and_split_decode_nothing(project):
    (project.folder / "described.csv").write_text("class,description\nclap,Two hands meet.\n")
    (project.folder / "mine.yaml").write_text("seen: [clap, golf]\n")
    project.set("datasets.videos.descriptions=[described.csv]", "datasets.videos.splits=[mine.yaml]")
    run = project.repro()
    assert {"embed_text@videos", "split@videos"} <= run.stages
    assert not any(stage.startswith("extract") for stage in run.stages)
    assert "3 of 4 classes have no description" in run.log
    assert "mine" in {row["protocol"] for row in project.rows()}


def test_added_video_under_a_link_is_the_only_one_encoded(project):
    write_clip(project.folder / "../elsewhere/new.mp4", 39)
    run = project.repro("split")
    assert (run.decoded, run.frames) == (1, 8)


def test_moved_and_renamed_folders_encode_nothing(project):
    moved = (project.folder / "../videos").rename(project.folder / "../moved")
    (moved / "golf").rename(moved / "putt")
    project.set("datasets.videos.videos=../moved")
    run = project.repro("split")
    assert "extract@videos-clip" in run.stages
    assert run.decoded == 0


def test_more_frames_encode_only_the_new_ones_and_fewer_none(project):
    project.set("features.clip.frames=16")
    assert project.repro("extract").frames == 12 * 8
    project.set("features.clip.frames=4")
    assert project.repro("extract").decoded == 0
    assert zsar.load_features(project.folder / "features/videos/clip.h5")[1].shape == (12, 4, 32)


def test_adding_the_skeleton_extractor_touches_no_other_feature(project):
    project.set("features.skeleton={}", "models.motion.spaces=[clip]", "methods=[clip, sp-clip, motion]")
    shutil.rmtree(project.folder / "cache")
    run = project.repro("extract")
    assert run.stages == {"extract@videos-skeleton"}
    assert run.frames == 12 * 60  # 2 s at 30 frames a second, and none for clip


def test_broken_video_stops_the_run_until_it_is_allowed(project):
    (project.folder / "../videos/clap/page.mp4").write_text("<html>Not found</html>")
    shutil.copy(project.folder / "../videos/pour/0.mp4", project.folder / "../videos/golf/also.mp4")
    assert "cannot read clap/page.mp4" in project.repro(check=False).log
    project.set("decoding.allow_failures=true")
    assert "golf/also.mp4, pour/0.mp4 are one video under different labels" in project.repro().log
    assert (project.rows()[0]["videos"], project.rows()[0]["left_out"]) == ("11", "3")


def test_wrong_path_is_not_mistaken_for_a_pulled_index(project):
    project.set("datasets.videos.videos=../vidoes")
    assert "vidoes does not exist" in project.repro(check=False).log


def test_colleague_trains_and_reports_without_videos_or_cache(project, tmp_path):
    project.run("dvc", "remote", "add", "--default", "store", tmp_path / "remote")
    project.run("git", "commit", "--all", "--message", "Share")
    project.run("dvc", "push")
    command("git", "clone", project.folder, tmp_path / "other", cwd=tmp_path)
    other = Project(tmp_path / "other")
    other.run("dvc", "pull")
    other.set("splits.count=3")
    run = other.repro()
    assert "kept from the last index" in run.log
    assert not any(stage.startswith(("extract", "embed")) for stage in run.stages)
    assert other.rows()[-1]["splits"] == "3"


def test_experiments_share_the_cache_and_show_in_metrics_and_plots(project):
    done = project.run("dvc", "exp", "run", "--temp", "--name", "four", "-S", "features.clip.frames=4")
    assert "0 computed, 12 cached" in done.stderr
    assert json.loads(project.run("dvc", "metrics", "diff", "--json", "--all").stdout)["results/metrics.json"]
    project.run("dvc", "plots", "show")
    assert "accuracy.csv" in (project.folder / "dvc_plots/index.html").read_text()


def test_project_labels_new_videos_until_its_parameters_change(project):
    video = write_clip(project.folder / "../new.mp4", 19)
    (prediction,) = zsar.predict(video, project=project.folder, method="sp-clip")
    assert sorted(label for label, _ in prediction.labels) == [*CLASSES]
    project.set("features.clip.precision=int8-v1")
    with pytest.raises(zsar.ZsarError, match="run `dvc repro`"):
        zsar.predict(video, project=project.folder, method="sp-clip")

import csv
import json
import re
import shutil
import subprocess
import sys
from base64 import b64decode
from collections import Counter
from dataclasses import replace
from html.parser import HTMLParser
from xml.etree import ElementTree

import numpy as np
import pytest
from report.synthetic import EVERY_METHOD, SP_CLIP, make_results

from zsar.errors import ZsarError
from zsar.evaluation.results import Embedding, Ranking
from zsar.report import sheets, write_report
from zsar.report.mistakes import most_confused
from zsar.report.published import compare
from zsar.report.summary import summarise
from zsar.report.tables import three_stream_tables
from zsar.report.tsne import MAX_CLASSES, flatten

ODD = ["yes", "007", "=SUM(A1)", "<b>", "a_b & 50% $x$", "a|b é"]
TITLE = "<i>$\\bad$ 5%"
PLOTS = {"accuracy": "row,top1", "confusion": "actual,predicted", "fusion_weight": "w,top1,series"}


class Page(HTMLParser):
    def __init__(self, folder):
        super().__init__()
        self.tags, self.addresses, self.texts = set(), [], set()
        self.feed((folder / "report.html").read_text("utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.addresses += [value for name, value in attrs if name in ("src", "href")]

    def handle_data(self, data):
        self.texts.add(data.strip())


class Thumbnails:
    def __init__(self):
        self.read = set()

    def __getitem__(self, video):
        self.read.add(video)
        return b"jpeg %d" % video


def read(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*")}


@pytest.fixture(scope="module")
def sets():
    notes = {"left_out": {"<u>.avi": "cut <s>"}, "provenance": {"models": {"<q>": "abc123"}}}
    odd = make_results(ODD, 120, 3, EVERY_METHOD, ("half", "generalized"), title=TITLE, **notes)
    return [odd, make_results(name="../other", protocols=("half",))]


@pytest.fixture(scope="module")
def folder(sets, tmp_path_factory):
    folder = tmp_path_factory.mktemp("results")
    write_report(sets, {"toy": Thumbnails()}, folder)
    return folder


def test_results_csv_has_every_row_in_order(sets, folder):
    lines = read(folder / "results.csv")
    assert ",".join(lines[0]) == (
        "dataset,method,variant,backbone,frames,precision,protocol,setting,splits,videos,left_out,"
        "top1,top1_std,top5,mean_class,seen,unseen,harmonic"
    )
    expected = [(one.title, r.method, r.variant, r.protocol) for one in sets for r in one.rows]
    assert [(x["dataset"], x["method"], x["variant"], x["protocol"]) for x in lines] == expected
    assert all(bool(line["harmonic"]) == (line["protocol"] == "generalized") for line in lines)
    assert (lines[0]["left_out"], lines[-1]["left_out"]) == ("1", "0")


def test_the_files_agree_with_the_predictions(folder):
    lines = [x for x in read(folder / "predictions.csv") if (x["dataset"], x["protocol"]) == (TITLE, "half")]
    metrics = json.loads((folder / "metrics.json").read_text())["toy"]["half"]
    for method in ("clip", "motion", "zsar (transductive)"):
        by_split = [np.mean([x[method] == x["label"] for x in lines if x["split"] == n]) for n in "123"]
        assert metrics[method]["top1"] == pytest.approx(100 * np.mean(by_split), abs=0.006)
    assert any(line["motion"] == "(no vote)" for line in lines)
    first = read(folder / "results.csv")[0]
    assert float(first["top1"]) == metrics["clip"]["top1"]
    assert int(first["videos"]) == len({line["video"] for line in lines})
    one = read(folder / "per_class.csv")[0]
    right = [x["clip"] == x["label"] for x in lines if x["label"] == one["class"]]
    assert (int(one["tests"]), float(one["clip"])) == pytest.approx(
        (len(right), 100 * np.mean(right)), abs=0.01
    )
    for gap in read(folder / "differences.csv")[:55]:
        points = metrics[gap["method"]]["top1"] - metrics[gap["against"]]["top1"]
        assert float(gap["low"]) <= float(gap["difference"]) == pytest.approx(points, abs=0.016)
    plotted = Counter((x["actual"], x["predicted"]) for x in read(folder / "plots/confusion.csv"))
    assert plotted == Counter((x["label"], x["zsar"]) for x in lines)
    assert len(read(folder / "plots/fusion_weight.csv")) == 21


def test_names_stay_text(folder):
    assert (folder / "predictions.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    labels = {line["label"] for line in read(folder / "predictions.csv") if line["dataset"] == TITLE}
    assert labels == {"yes", "'007", "'=SUM(A1)", *ODD[3:]}
    page = Page(folder)
    assert {*ODD, TITLE, "<u>.avi", "cut <s>", "<q>", "abc123"} <= page.texts
    assert not page.tags & {"u", "s", "q", "script", "link"}
    drawn = ElementTree.parse(folder / "figures/toy-generalized-confusion.svg").getroot().itertext()
    assert {*ODD, f"{TITLE}, generalized"} <= set(drawn)
    assert r"\<i\>\$\\bad\$ 5%" in (folder / "tables.md").read_text("utf-8")


def test_the_page_holds_its_pictures_and_the_papers_figures(sets, folder):
    addresses = Page(folder).addresses
    assert all(address.startswith(("data:image/", "#")) for address in addresses)
    inside = {b64decode(address.partition(",")[2]) for address in addresses if address[0] != "#"}
    kinds = ("three-stream-confusion", "three-stream-difference", "fusion-weight", "confusion")
    for name in ("accuracy", "tsne", *(f"half-{kind}" for kind in kinds)):
        assert (folder / f"figures/toy-{name}.svg").read_bytes() in inside
        assert b"/Type3" not in (folder / f"figures/toy-{name}.pdf").read_bytes()
    assert b"jpeg %d" % most_confused(summarise(sets[0]).boards[0])[0].videos[0] in inside
    assert len(list(folder.glob("figures/other-*-accuracy.pdf"))) == 1


def test_equal_results_give_equal_bytes_and_few_thumbnails_are_read(sets, folder, tmp_path):
    thumbnails = Thumbnails()
    text = write_report(sets, {"toy": thumbnails}, tmp_path)
    assert contents(tmp_path) == contents(folder)
    assert 0 < len(thumbnails.read) <= 48
    assert "three-stream-gcn" in text and "1 video left out" in text and "oracle" not in text


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not installed")
def test_the_latex_compiles(folder, tmp_path):
    start = r"\documentclass{article}\usepackage[T1]{fontenc}\usepackage{booktabs,graphicx}\begin{document}"
    text = "\n".join([start, (folder / "tables.tex").read_text("utf-8"), r"\end{document}"])
    (tmp_path / "paper.tex").write_text(text, "utf-8")
    run = subprocess.run(["pdflatex", "-interaction=nonstopmode", "paper"], cwd=tmp_path, capture_output=True)
    assert run.returncode == 0 and b"Overfull" not in run.stdout, run.stdout[-2000:]


def test_tables_set_data_sets_side_by_side_and_bold_only_fair_rows(folder):
    half = (folder / "tables.md").read_text("utf-8").split("\n\n")[2].splitlines()
    rows = {cells[0]: cells[2:] for cells in ([c.strip() for c in x.split("|")[1:-1]] for x in half[2:])}
    assert [label for label, cells in rows.items() if "**" in cells[0]] == ["zsar"]
    assert all(rows["clip"]) and not rows["dap"][1]
    assert {"three-stream-gcn: oracle w †", "two-stream-gcn: rules (assisted) †"} <= rows.keys()


def test_the_three_stream_tables(sets):
    summary = summarise(replace(sets[0], provenance={"ruled_classes": ["yes"]}))
    models, rules, spaces = three_stream_tables([summary])
    board = summary.boards[0]
    assert [row[0] for row in models.blocks[0]][2:4] == ["ESZSL", "Two-Stream GCN"]
    pair = [board.find("two-stream-gcn", variant) for variant in ("", "rules (assisted)")]
    assert [row[:3] for row in rules.blocks[0]] == [["yes", *(f"{e.metrics.per_class[0]:.1f}" for e in pair)]]
    assert [row[0] for block in spaces.blocks for row in block] == ["clip", "minilm", "mpnet", "All"]
    assert spaces.blocks[0][1][1].startswith(f"{board.find('motion', 'minilm').top1:.1f} ±")
    assert three_stream_tables([summarise(sets[1])]) == []


def test_only_a_whole_benchmark_stands_beside_published_figures():
    part = "UCF101 (60 of 13,320 videos)"
    found = compare([summarise(make_results(title=title)) for title in (part, "HMDB51")])
    ours = [line for lines in found.by_protocol.values() for line in lines if line.ours]
    assert found.apart == [part] and len(ours) == 5
    assert all(not line.scores[0] and line.scores[1] for line in ours)
    assert all(line.source for lines in found.by_protocol.values() for line in lines)


def test_confused_pairs_show_videos_that_were_confused(sets):
    results, board = sets[0], summarise(sets[0]).boards[0]
    answers = zip(results.trials["half"], board.best.row.rankings, strict=True)
    said = [pair for t, ranking in answers for pair in zip(t.test, ranking.classes[:, 0], strict=True)]
    errors = Counter((results.labels[video], to) for video, to in said if results.labels[video] != to)
    pairs = most_confused(board)
    assert [pair.times for pair in pairs] == [times for _, times in errors.most_common(6)]
    for pair in pairs:
        assert all(results.labels[v] == pair.actual and (v, pair.predicted) in said for v in pair.videos)
        assert results.labels[pair.lookalike] == pair.predicted


def test_rows_that_differ_only_in_backbone_keep_apart():
    results = make_results(methods=SP_CLIP[:2], protocols=("half",))
    other = replace(results.rows[0], backbone="clip-b16")
    labels = [entry.label for entry in summarise(replace(results, rows=[*results.rows, other])).entries]
    assert labels == ["clip [siglip2-b16]", "sp-clip-frozen", "clip [clip-b16]"]


def test_plot_data_and_tsne_are_bounded(tmp_path):
    sheets.write_sheets([summarise(make_results(videos=6000, methods=SP_CLIP[:1]))], tmp_path)
    assert Counter(x["actual"] for x in read(tmp_path / "plots/confusion.csv"))["action 5"] in (833, 834)
    points = np.random.default_rng(0).normal(size=(40, 8)).astype(np.float32)
    points[0], points[1] = 0, np.nan
    flat = flatten(Embedding(points, np.arange(40) // 2))
    assert set(flat.labels) == set(range(1, MAX_CLASSES + 1)) and np.isfinite(flat.points).all()
    assert flatten(Embedding(np.ones((9, 4), np.float32), np.zeros(9, int))) is None
    assert flatten(Embedding(np.ones((0, 4), np.float32), np.zeros(0, int))) is None


def no_votes():
    results = make_results(methods=SP_CLIP[:1], protocols=("all-classes",))
    blank = Ranking.of(np.zeros((60, 6), np.float32), np.arange(6))
    return replace(results, rows=[replace(results.rows[0], rankings=[blank])])


def no_test_videos():
    results = make_results(methods=SP_CLIP[:1], protocols=("half",))
    return replace(results, trials={"half": []}, rows=[replace(results.rows[0], rankings=[])])


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("results", "top1"),
    [
        ([], set()),
        ([make_results(methods=[])], set()),
        ([no_test_videos()], {""}),
        ([no_votes()], {"0.00"}),
        ([make_results(["跳\udcff\n"], 2, 1, protocols=("generalized",))], {"100.00"}),
        ([make_results(8, 2, 2, [("plug-in", "ablation", 99)], ("Xu's 50",))], {"100.00"}),
    ],
    ids=["no data set", "no rows", "no test videos", "no votes", "one class", "absent classes, no main row"],
)
def test_degenerate_results_give_every_file(results, top1, tmp_path):
    assert write_report(results, {}, tmp_path)
    assert {line["top1"] for line in read(tmp_path / "results.csv")} == top1
    for name, header in PLOTS.items():
        assert (tmp_path / f"plots/{name}.csv").read_text("utf-8").splitlines()[0] == header
    for name in ("tables.md", "tables.tex", "metrics.json", "per_class.csv", "differences.csv"):
        assert not re.search(r"(?i)\b(nan|none)\b", (tmp_path / name).read_text("utf-8"))
    assert not re.search(r"\b(nan|None)\b", " ".join(Page(tmp_path).texts))


def test_two_data_sets_need_two_names(tmp_path):
    with pytest.raises(ZsarError, match="same name"):
        write_report([make_results()] * 2, {}, tmp_path)


def test_importing_the_report_loads_nothing_heavy():
    code = "import sys, zsar.report; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    layers = {f"zsar.{name}" for name in ("video", "encoders", "store", "extraction", "project")}
    assert not loaded & {"matplotlib", "sklearn", "torch", *layers}

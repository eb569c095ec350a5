"""The commands and their options. Each command is the function of its name in `commands`."""

from argparse import SUPPRESS, Action, ArgumentParser, BooleanOptionalAction
from pathlib import Path
from typing import Any, NoReturn


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"zsar: error: {message}; see `{self.prog} --help`\n")


class _Version(Action):
    def __call__(self, parser: ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version

        print(f"zsar {version('zsar')}")
        parser.exit()


def _names(text: str) -> list[str]:
    return [name.strip().lower() for name in text.split(",") if name.strip()]


def build_parser() -> ArgumentParser:
    parser = _Parser("zsar", description="Zero-shot action recognition, from videos to accuracy tables.")
    parser.add_argument("--version", action=_Version, nargs=0, default=SUPPRESS, help="show the version")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for add in (_init, _extract, _predict, _cache, _download, _draw):
        add(commands.add_parser(add.__name__[1:], help=add.__doc__, description=add.__doc__))
    return parser


def _set_option(parser: ArgumentParser, example: str) -> None:
    parser.add_argument(
        "--set",
        dest="changes",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help=f"a parameter in YAML, as {example}",
    )


def _cache_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--cache", type=Path, metavar="DIR", help="the feature cache (ZSAR_CACHE, else cache/)"
    )


def _video_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="+", type=Path, metavar="PATH", help="a video, a folder of them, or a list file")
    add("--model", metavar="NAME", help="siglip2-b16 (the default), clip-b16 or any open_clip model")
    add("--frames", type=int, metavar="N", help="frames of each video (8 for clip, 16 for objects)")
    add("--precision", metavar="TIER", help="fast (the default) or exact; or fp32, fp16 or int8-v1")
    add("--frame-folders", action=BooleanOptionalAction, help="whether a folder of images is one video")
    add("--allow-failures", action="store_true", help="succeed even if some videos cannot be read")
    _cache_option(parser)
    add("--workers", type=int, metavar="N", help="run on this many Dask workers")
    add("--scheduler", metavar="ADDRESS", help="run on the workers of this Dask scheduler")
    add("--json", dest="as_json", action="store_true", help="print JSON")


def _init(parser: ArgumentParser) -> None:
    """Make a project; then run `dvc repro` in it."""
    add = parser.add_argument
    add("folder", type=Path, metavar="DIR")
    add("--videos", metavar="PATH", help="a folder of videos, or a list file")
    add("--labels", metavar="FILE", help="a table or official lists (else folders name the classes)")
    add(
        "--descriptions",
        action="append",
        default=[],
        metavar="FILE",
        help="of the classes; or builtin or stories",
    )
    add(
        "--splits", action="append", default=[], metavar="FILE", help="seen and unseen classes, as a protocol"
    )
    add(
        "--preset",
        dest="presets",
        action="append",
        default=[],
        metavar="NAME",
        help="ucf101, hmdb51, olympic-sports, jhmdb, sp-clip-paper, three-stream-paper, ...",
    )
    _set_option(parser, "'methods=[clip,zsar]'")
    _cache_option(parser)


def _extract(parser: ArgumentParser) -> None:
    """Put the features of videos in the cache, and in one file."""
    _video_options(parser)
    add = parser.add_argument
    add("--features", type=_names, default=["clip"], metavar="KINDS", help="of clip,objects,skeleton,i3d,c3d")
    add("--out", type=Path, metavar="FILE.h5", help="write `ids` and an array for each kind")
    add("--decoder", choices=["av", "decord"], default="av")
    _set_option(parser, "skeleton.fps=15")


def _predict(parser: ArgumentParser) -> None:
    """Label new videos."""
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--labels", metavar="A,B,C", help="the names of the classes")
    source.add_argument("--labels-file", type=Path, metavar="FILE", help="names, one a line, or descriptions")
    source.add_argument(
        "--project", type=Path, metavar="DIR", help="use a project's classes and trained model"
    )
    _video_options(parser)
    add = parser.add_argument
    add("--method", metavar="NAME", help="zsar (the default), or another that can run here")
    add("--dataset", metavar="NAME", help="which of a project's data sets")
    add("--top", type=int, metavar="N", help="labels to print (5, or all with --json)")
    add("--explain", action="store_true", help="give the descriptions, frames and objects that decided")
    add("--window", type=float, metavar="SECONDS", help="label each stretch of this length")


def _cache(parser: ArgumentParser) -> None:
    """Describe, check or tidy the feature cache."""
    parser.add_argument("action", choices=["info", "verify", "gc"])
    _cache_option(parser)
    parser.add_argument(
        "--apply", action="store_true", help="gc: make the changes, and do not just list them"
    )
    parser.add_argument(
        "--evict", action="append", default=[], metavar="TABLE", help="gc: delete a table's rows"
    )


def _download(parser: ArgumentParser) -> None:
    """Fetch a data set, word vectors or a model from its publisher."""
    add = parser.add_argument
    add("names", nargs="*", metavar="NAME")
    add("--list", dest="list_names", action="store_true", help="list the names")
    add("--into", type=Path, metavar="DIR", help="keep it here, not under ZSAR_HOME")
    add("--archive", type=Path, metavar="FILE", help="take it from a file that you already have")


def _draw(parser: ArgumentParser) -> None:
    """Draw the estimated skeletons on a video."""
    parser.add_argument("video", type=Path, metavar="VIDEO")
    parser.add_argument("out", type=Path, metavar="OUT.mp4")
    _set_option(parser, "estimator=rtmo")

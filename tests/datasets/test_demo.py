"""The generated demo set."""

import av
import numpy as np

from zsar.datasets import demo
from zsar.datasets.descriptions import builtin_descriptions
from zsar.datasets.listing import list_dataset


def test_the_demo_is_labelled_described_moving_and_repeatable(tmp_path, monkeypatch):
    monkeypatch.setattr(demo, "CLIPS", 2)
    monkeypatch.setattr(demo, "FRAMES", 6)
    for name in "ab":
        demo.draw_demo(tmp_path / name)
    listing = list_dataset(tmp_path / "a", None)
    assert listing.classes == sorted(demo.ACTIONS) == list(builtin_descriptions(listing.classes))
    assert len({entry.path.read_bytes() for entry in listing.entries}) == 2 * len(demo.ACTIONS)
    for entry in listing.entries:
        assert entry.path.read_bytes() == (tmp_path / "b" / entry.id).read_bytes()
        with av.open(entry.path) as video:
            frames = np.stack([frame.to_ndarray(format="gray") for frame in video.decode(video=0)])
        assert frames.shape == (6, 240, 320)
        assert (np.ptp(frames, axis=0) > 40).sum() > 100

"""Which frames make up a sample, and how they are scaled."""

import numpy as np
import pytest
from clips import number_of, sampled, write_numbered
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from zsar.video.decode import decode
from zsar.video.fit import fitted
from zsar.video.requests import Fit, Frames, Job, Request, Whole, Windows
from zsar.video.timeline import Timeline

sides = st.integers(8, 90)
samplings = st.one_of(
    st.just(Frames()),
    st.builds(Windows, st.integers(1, 32), st.integers(1, 4), st.sampled_from(["loop", "edge"])),
    st.builds(Whole, st.floats(0.1, 60), st.integers(1, 300)),
)


@pytest.fixture(scope="module")
def twenty(tmp_path_factory):
    return write_numbered(tmp_path_factory.mktemp("sampling") / "a.mp4", 20)


@pytest.mark.parametrize(
    ("sampling", "sample", "numbers"),
    [
        (Windows(4, 1, "loop"), 0, [8, 9, 10, 11]),
        (Windows(5, 3, "loop"), 1, [0, 3, 6, 9, 12]),
        (Windows(5, 3, "loop"), 2, [7, 10, 13, 16, 19]),
        (Windows(5, 7, "loop"), 0, [0, 7, 14, 1, 8]),
        (Windows(5, 7, "edge"), 0, [0, 7, 14, 19, 19]),
        (Whole(25, 99), 0, list(range(20))),
        (Whole(5, 99), 0, [0, 5, 10, 15]),
        (Whole(25, 4), 0, [8, 9, 10, 11]),
        (Whole(50, 4), 0, [9, 9, 10, 10]),
    ],
)
def test_frames_of_a_sample(twenty, sampling, sample, numbers):
    assert sampled(twenty, sampling, [sample]) == numbers


@given(st.lists(st.tuples(samplings, st.integers(0, 15), st.sampled_from([16, 24])), min_size=2, max_size=3))
def test_a_sample_does_not_depend_on_the_others(twenty, wishes):
    requests = tuple(Request(how, Fit(side, side, "crop"), (k, 0)) for how, k, side in wishes)
    for request, together in zip(requests, decode(Job(twenty, requests)), strict=True):
        [[alone]] = decode(Job(twenty, (Request(request.sampling, request.fit, request.samples[:1]),)))
        assert np.array_equal(alone, together[0])


@given(samplings, st.integers(0, 99), st.integers(1, 10**6), st.floats(0, 0.99), st.floats(0.01, 1))
def test_a_sample_stays_within_its_span(sampling, sample, count, start, length):
    span = (start * count / 25, (start + length) * count / 25)
    numbers = Timeline(count, count / 25).choose(sampling, sample, span)
    assert numbers
    assert all(span[0] * 25 - 1 <= number < min(count, span[1] * 25 + 0.1) for number in numbers)


def test_seeds_give_different_pixels_and_the_same_numbers(tmp_path):
    request = Request(Frames(), Fit(224, 224, "crop"), (0,))
    one, other = (
        decode(Job(write_numbered(tmp_path / f"{s}.mp4", seed=s), (request,)))[0][0] for s in (1, 2)
    )
    assert one.shape == (1, 224, 224, 3)
    assert number_of(one[0]) == number_of(other[0]) == 8
    assert not np.array_equal(one, other)


def noise(width, height):
    return Image.fromarray(np.random.default_rng(0).integers(0, 256, (height, width, 3), dtype=np.uint8))


@given(sides, sides, sides, sides, st.sampled_from(["bicubic", "bilinear", "nearest"]))
def test_crop_equals_torchvision(width, height, side, resize, interpolation):
    from torchvision.transforms import CenterCrop, InterpolationMode, Resize

    image = noise(width, height)
    reference = CenterCrop(side)(Resize(resize, InterpolationMode(interpolation))(image))
    assert np.array_equal(fitted(image, Fit(side, side, "crop", resize, interpolation)), reference)


@pytest.mark.parametrize(("mode", "theirs"), [("crop", "shortest"), ("squash", "squash"), ("pad", "longest")])
@given(sides, sides, st.sampled_from([(32, 32), (33, 33), (24, 40)]))
def test_fit_equals_open_clip(mode, theirs, width, height, size):
    from open_clip.transform import image_transform

    reference = image = noise(width, height)
    for step in image_transform(size, is_train=False, resize_mode=theirs).transforms[:-2]:
        reference = step(reference)
    assert np.array_equal(fitted(image, Fit(*size, mode)), reference)


def test_shrink_keeps_the_shape_and_never_enlarges():
    assert fitted(noise(80, 40), Fit(32, 32, "shrink")).size == (32, 16)
    assert fitted(noise(20, 10), Fit(32, 32, "shrink")).size == (20, 10)

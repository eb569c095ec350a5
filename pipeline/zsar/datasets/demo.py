"""The synthetic demo set: short clips of drawn people, the same on every run."""

import math
import random
from collections.abc import Callable
from pathlib import Path

import numpy as np

from zsar.datasets.figure import Body, Canvas, Look, Point, draw_arms, draw_body, shade, toward
from zsar.schema import Pixels

CLIPS, FRAMES, FPS, SIZE = 6, 20, 15, (320, 240)

SKINS = ("#f1c7a5", "#dda57c", "#b97d55", "#8d5a3b", "#eab795")
HAIRS = ("#1d1512", "#4a2c17", "#7a4a1e", "#2b2b30")
SHIRTS = ("#d23b35", "#2766c4", "#1f9150", "#e6a817", "#7b45b3", "#15909b")
TROUSERS = ("#27375c", "#33343a", "#4b3d30", "#38598c")
BACKDROPS = (("#bfe0f7", "#79ad5c"), ("#ece4d4", "#b98d5c"), ("#dde3e8", "#92979d"), ("#d5e8d8", "#c9b38a"))
STEEL, BLACK, WOOD = "#8b9099", "#1c1c20", "#7a4420"

# An action draws one frame, at an angle (in degrees) that goes round once for each repetition.
Action = Callable[[Canvas, Look, float], None]


def _rise(angle: float) -> float:
    """From 0 up to 1 and back."""
    return (1 - math.cos(math.radians(angle))) / 2


def _person(canvas: Canvas, body: Body, look: Look) -> None:
    draw_body(canvas, body, look)
    draw_arms(canvas, body, look)


def _lift_weights(canvas: Canvas, look: Look, angle: float) -> None:
    hip = 1j * (34 + 4.5 * _rise(angle))
    bar = hip + 1j * (25 + 19 * _rise(angle))
    body = Body((bar - 16, bar + 16), (-10 + 2j, 10 + 2j), hip, elbows=(1, -1))
    draw_body(canvas, body, look)
    canvas.line([bar - 38, bar + 38], 0.8, STEEL)
    for x, height in ((26, 9), (30, 7.5), (34, 5.5), (-26, 9), (-30, 7.5), (-34, 5.5)):
        canvas.oval(bar + x, 2.2, BLACK, height)
    draw_arms(canvas, body, look)


def _play_guitar(canvas: Canvas, look: Look, angle: float) -> None:
    hole, neck = -3 + 43j, toward(115, 1)
    body = Body(
        (hole - 4 + 5j * _rise(2 * angle) - 2j, hole + neck * (22 + 3 * _rise(angle))), elbows=(-1, -1)
    )
    draw_body(canvas, body, look)
    for colour, rim in ((WOOD, 0.7), ("#dd9c46", 0)):
        canvas.oval(hole - 7 * neck, 8.5 + rim, colour)
        canvas.oval(hole + 2 * neck, 6.3 + rim, colour)
    canvas.line([hole, hole + 31 * neck], 1.3, "#3d2412")
    canvas.line([hole + 30 * neck, hole + 36 * neck], 1.9, WOOD)
    canvas.oval(hole, 2.6, BLACK)
    canvas.line([hole - 9 * neck, hole + 32 * neck], 0.25, "white")
    draw_arms(canvas, body, look)


def _ride_bike(canvas: Canvas, look: Look, angle: float) -> None:
    back, front, crank, saddle, bars = -21 + 13j, 23 + 13j, -2 + 12j, -8 + 36j, 16 + 42j
    for hub in (back, front):
        canvas.ring(hub, 13, 1, BLACK)
        for spoke in range(0, 360, 30):
            canvas.line([hub, hub + toward(spoke - angle, 13)], 0.15, STEEL)
    canvas.line([crank, back, saddle - 4j, crank, bars - 8j, saddle - 4j], 0.9, "#c42b2b")
    canvas.line([front, bars, bars - 4], 0.9, STEEL)
    canvas.limb(saddle - 4, saddle + 4, 1.4, BLACK)
    pedal = toward(-angle, 5.5)
    _person(
        canvas, Body((bars - 2, bars), (crank + pedal, crank - pedal), saddle + 4j, 20, True, (-1, -1)), look
    )


def _ball(canvas: Canvas, centre: Point, colour: str) -> None:
    canvas.oval(centre, 6.3, BLACK)
    canvas.oval(centre, 5.9, colour)


def _kick_ball(canvas: Canvas, look: Look, angle: float) -> None:
    swing = angle % 360 / 360
    for step in range(0, 40, 4):
        canvas.line([30 + step + 12j, 30 + step + 48j], 0.15, "white")
        canvas.line([complex(30, 12 + step), complex(70, 12 + step)], 0.15, "white")
    canvas.line([30 + 10j, 30 + 48j, 70 + 48j, 70 + 10j], 0.9, "white")
    foot = 38j + toward(-35 + 100 * _rise(angle), 35)
    _person(canvas, Body((-22 + 50j, 20 + 50j), (-4 + 2j, foot), 38j, -6, True), look)
    ball = 17 + 6j + max(0, swing - 0.25) * (40 + 30j)
    _ball(canvas, ball, "white")
    for patch in (0, *(toward(turn + angle, 4.6) for turn in range(0, 360, 72))):
        canvas.polygon([ball + patch + toward(turn, 1.8) for turn in range(0, 360, 72)], BLACK)


def _dribble(canvas: Canvas, look: Look, angle: float) -> None:
    canvas.line([-40 + 10j, -40 + 70j], 1, STEEL)
    canvas.box(-51 + 64j, -29 + 80j, BLACK)
    canvas.box(-50 + 65j, -30 + 79j, "white")
    canvas.polygon([-45 + 67j, -35 + 67j, -37 + 58j, -43 + 58j], "#c9ccd2")
    canvas.line([-45 + 67j, -35 + 67j], 0.7, "#e2571b")
    ball = 22 + 6j + 24j * _rise(angle) ** 0.6
    _person(canvas, Body((-17 + 40j, 21 + 34j + 5j * _rise(angle)), (-11 + 2j, 10 + 2j), 35j, 8), look)
    _ball(canvas, ball, "#e8741e")
    for seam in (0, 60, 120):
        canvas.line([ball - toward(seam + angle / 4, 6), ball + toward(seam + angle / 4, 6)], 0.25, BLACK)


def _jump_rope(canvas: Canvas, look: Look, angle: float) -> None:
    hop = 7j * _rise(angle + 180)
    left, right = -19 + 42j + hop, 19 + 42j + hop
    body = Body((left, right), (-3.5 + 2j + hop, 3.5 + 2j + hop), 38.5j + hop)
    _person(canvas, body, look)
    bulge = 90 * _rise(angle) - 47
    rope = [
        42j + hop + complex(-math.cos(t) * (19 + 9 * math.sin(t)), bulge * math.sin(t))
        for t in np.linspace(0, math.pi)
    ]
    canvas.line(rope, 0.5, "#c2185b")
    for hand, out in ((left, -3), (right, 3)):
        canvas.limb(hand, hand + out, 1.1, BLACK)


def _box(canvas: Canvas, look: Look, angle: float) -> None:
    punch = _rise(angle)
    bag = 33 + 3 * punch**4
    canvas.line([33 + 120j, bag + 74j], 0.4, BLACK)
    canvas.limb(bag + 68j, bag + 34j, 8, "#8e1b1b")
    canvas.box(bag - 8 + 56j, bag + 8 + 61j, BLACK)
    hands = (4 + 57j, 14 + 12 * punch + 61j)
    body = Body(hands, (-15 + 2j, 9 + 2j), -3 + 2 * punch + 36j, 4 + 5 * punch, True, (-1, -1))
    _person(canvas, body, look)
    for arm in body.arms:
        canvas.limb(arm.tip - 1, arm.tip + 1.5, 2.8, "#e01e1e", 3.8)


def _shoot_bow(canvas: Canvas, look: Look, angle: float) -> None:
    for radius, colour in ((11, "white"), (8.5, "#2766c4"), (5.5, "#d23b35"), (2.5, "#f2cf2a")):
        canvas.oval(52 + 50j, radius, colour)
    canvas.line([46 + 12j, 52 + 39j, 58 + 12j], 0.7, WOOD)
    grip, nock = 32 + 62j, 14 - 14 * (angle % 360 / 360) ** 0.5 + 63j
    _person(canvas, Body((nock, grip), (-10 + 2j, 10 + 2j), 38j), look)
    bow = [grip - 26 + toward(turn, 26) for turn in range(35, 146, 5)]
    canvas.line(bow, 0.9, WOOD)
    canvas.line([bow[0], nock, bow[-1]], 0.2, BLACK)
    canvas.line([nock, nock + 36], 0.35, BLACK)
    canvas.polygon([nock + 40, nock + 36 + 1.4j, nock + 36 - 1.4j], BLACK)


ACTIONS: dict[str, Action] = {
    "archery": _shoot_bow,
    "boxing": _box,
    "dribbling_a_basketball": _dribble,
    "jumping_rope": _jump_rope,
    "kicking_a_soccer_ball": _kick_ball,
    "lifting_weights": _lift_weights,
    "playing_guitar": _play_guitar,
    "riding_a_bike": _ride_bike,
}


def draw_demo(folder: Path) -> None:
    """Write the clips to `folder`, in a folder for each class."""
    from zsar.video.write import write_video

    for name, action in ACTIONS.items():
        (folder / name).mkdir(parents=True, exist_ok=True)
        for number in range(1, CLIPS + 1):
            write_video(folder / name / f"clip{number}.mp4", _clip(action, f"{name} {number}"), FPS)


def _clip(action: Action, seed: str) -> list[Pixels]:
    """One person in one place. Neither depends on the action, so neither gives the class away."""
    chance = random.Random(seed)
    look = Look(*(chance.choice(colours) for colours in (SKINS, HAIRS, SHIRTS, TROUSERS)))
    wall, ground = chance.choice(BACKDROPS)
    origin, zoom = complex(chance.uniform(-10, 2), chance.uniform(4, 8)), chance.uniform(0.9, 1.04)
    start, speed, horizon = chance.uniform(0, 360), chance.uniform(20, 32), chance.uniform(14, 26)
    mirrored = chance.random() < 0.5
    frames = []
    for frame in range(FRAMES):
        canvas = Canvas(SIZE, origin, zoom)
        canvas.box(-100 + 130j, complex(100, horizon), wall)
        canvas.box(-100 - 20j, complex(100, horizon), ground)
        canvas.oval(0, 19, shade(ground, 0.8), 2.5)
        action(canvas, look, start + speed * frame)
        pixels = np.asarray(canvas.picture())
        frames.append(pixels[:, ::-1] if mirrored else pixels)
    return frames

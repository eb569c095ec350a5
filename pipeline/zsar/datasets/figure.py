"""Drawing a person from joint positions. Lengths are in hundredths of the picture's height."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image, ImageColor, ImageDraw

Point = complex  # x to the right, and y upward from the point between the person's feet
Colour = str | tuple[int, ...]

OVERSAMPLING = 3


def toward(degrees: float, length: float) -> Point:
    """A step of `length`: 0 degrees is down, 90 is right and 180 is up."""
    return length * complex(math.sin(math.radians(degrees)), -math.cos(math.radians(degrees)))


def shade(colour: str, factor: float) -> Colour:
    return tuple(min(255, round(channel * factor)) for channel in ImageColor.getrgb(colour))


class Canvas:
    """Smooth shapes, placed from an origin on the ground."""

    def __init__(self, size: tuple[int, int], origin: Point, zoom: float) -> None:
        self._image = Image.new("RGB", (size[0] * OVERSAMPLING, size[1] * OVERSAMPLING))
        self._draw = ImageDraw.Draw(self._image)
        self._origin = origin * self._image.height / 100 + self._image.width / 2
        self._scale = zoom * self._image.height / 100

    def _pixel(self, point: Point) -> tuple[float, float]:
        at = self._origin + point * self._scale
        return at.real, self._image.height - at.imag

    def polygon(self, points: list[Point], colour: Colour) -> None:
        self._draw.polygon([self._pixel(point) for point in points], colour)

    def box(self, a: Point, b: Point, colour: Colour) -> None:
        self.polygon([a, complex(a.real, b.imag), b, complex(b.real, a.imag)], colour)

    def oval(self, centre: Point, across: float, colour: Colour, up: float | None = None) -> None:
        radii = complex(across, -(up or across))
        self._draw.ellipse([self._pixel(centre - radii), self._pixel(centre + radii)], colour)

    def limb(self, a: Point, b: Point, radius: float, colour: Colour, end: float | None = None) -> None:
        """A stroke with round ends, which narrows from `radius` to `end`."""
        end = end or radius
        side = 1j * (b - a) / (abs(b - a) or 1)
        self.polygon([a + side * radius, b + side * end, b - side * end, a - side * radius], colour)
        self.oval(a, radius, colour)
        self.oval(b, end, colour)

    def line(self, points: list[Point], radius: float, colour: Colour) -> None:
        width = max(1, round(2 * radius * self._scale))
        self._draw.line([self._pixel(point) for point in points], colour, width, joint="curve")

    def ring(self, centre: Point, radius: float, thickness: float, colour: Colour) -> None:
        self.line([centre + toward(angle, radius) for angle in range(0, 370, 10)], thickness, colour)

    def picture(self) -> Image.Image:
        return self._image.reduce(OVERSAMPLING)


class Look(NamedTuple):
    skin: str
    hair: str
    shirt: str
    trousers: str


class Limb(NamedTuple):
    root: Point
    joint: Point
    tip: Point


def reach(root: Point, target: Point, bone: float, bend: int) -> Limb:
    """Two bones from `root` toward `target`, with the joint on the side that the sign of `bend` picks."""
    span = min(abs(target - root), 2 * bone)
    along = (target - root) / abs(target - root)
    out = math.sqrt(bone**2 - span**2 / 4)
    return Limb(root, root + along * complex(span / 2, bend * out), root + along * span)


@dataclass(frozen=True)
class Body:
    """A person about 76 tall. Pairs are (left of the picture, right of the picture)."""

    hands: tuple[Point, Point]
    feet: tuple[Point, Point] = (-6 + 2j, 6 + 2j)
    hip: Point = 39j
    lean: float = 0  # degrees to the right
    turned: bool = False  # side on, facing right
    elbows: tuple[int, int] = (-1, 1)

    def at(self, across: float, up: float) -> Point:
        """A point that moves with the trunk, measured from the hips."""
        return self.hip + complex(across * (0.6 if self.turned else 1), up) * toward(90 - self.lean, 1)

    @property
    def arms(self) -> list[Limb]:
        ends = zip((-8, 8), self.hands, self.elbows, strict=True)
        return [reach(self.at(across, 21.5), hand, 13, bend) for across, hand, bend in ends]

    @property
    def legs(self) -> list[Limb]:
        ends = zip((-3.6, 3.6), self.feet, (1 if self.turned else -1, 1), strict=True)
        return [reach(self.at(across, 0), foot, 18.5, bend) for across, foot, bend in ends]


def draw_body(canvas: Canvas, body: Body, look: Look) -> None:
    """Everything but the arms, so that a prop can go between the trunk and the hands."""
    for leg, toe, light in zip(
        body.legs, (4 if body.turned else -2.5, 4 if body.turned else 2.5), (0.85, 1), strict=True
    ):
        canvas.limb(leg.tip, leg.tip + toe - 1j, 2, "#202024", 1.5)
        canvas.limb(leg.root, leg.joint, 3.9, shade(look.trousers, light), 2.9)
        canvas.limb(leg.joint, leg.tip + 1.5j, 2.9, shade(look.trousers, light), 2)
    canvas.limb(body.at(0, 23), body.at(0, 28), 2.1, shade(look.skin, 0.88))
    outline = [(7.4, 0), (6.4, 9), (8.4, 19), (8.2, 23.4), (2.6, 25), (0, 22.5)]
    canvas.polygon(
        [body.at(x, y) for x, y in outline] + [body.at(-x, y) for x, y in outline[::-1]], look.shirt
    )
    _draw_head(canvas, body.at(0, 31.5), 1.1 if body.turned else 0, look)


def draw_arms(canvas: Canvas, body: Body, look: Look) -> None:
    for arm in body.arms:
        canvas.limb(arm.root, arm.joint, 2.3, look.skin, 1.9)
        canvas.limb(arm.root, (arm.root + arm.joint) / 2, 2.8, shade(look.shirt, 0.85), 2.5)
        canvas.limb(arm.joint, arm.tip, 1.9, look.skin, 1.3)
        canvas.oval(arm.tip, 1.9, shade(look.skin, 0.94))


def _draw_head(canvas: Canvas, centre: Point, turn: float, look: Look) -> None:
    canvas.oval(centre + 1.5j, 5, look.hair, 5.2)
    canvas.limb(centre - 4 - 0.4j, centre + 4 - 0.4j, 1.1, shade(look.skin, 0.9))
    canvas.oval(centre - 0.6j + turn / 3, 4.1, look.skin, 5.1)
    canvas.oval(centre + 4.1j, 3.8, look.hair, 1.6)
    face = centre + turn
    for side in (-1.7, 1.7):
        canvas.oval(face + side + 0.3j, 0.95, "white", 0.55)
        canvas.oval(face + side + 0.3j, 0.5, "#201510")
        canvas.line([face + side - 0.9 + 1.4j, face + side + 0.9 + 1.4j], 0.2, look.hair)
    canvas.polygon([face, face - 0.8 - 1.8j, face + 0.8 - 1.8j], shade(look.skin, 0.78))
    canvas.oval(face - 3.1j, 1.4, "#a8443f", 0.5)

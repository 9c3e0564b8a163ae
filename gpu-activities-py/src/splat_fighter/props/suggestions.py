"""From things in a room to suggestions for its owner: a name, a weight and a picture of each."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from splat_fighter.capture import Camera
from splat_fighter.contracts import HEAVIEST_PROP, HEAVIEST_THROWN, MOST_PROPS, EditProp
from splat_fighter.room.space import UP, Array
from splat_fighter.splats import Splats
from splat_fighter.training import render

from .footprint import Footprint, footprint_of
from .scene import Scene, Thing
from .splat_sets import write_set

NAMELESS = "thing"
DENSITIES = {"chair": 30, "stool": 35, "bench": 35, "lamp": 18, "plant": 22, "table": 35}
"""Kilograms for each cubic metre of the box round a thing, air included."""
USUAL_DENSITY = 55
WIDEST_THROWN, LONGEST_THROWN = 0.9, 1.6
PICTURE_SIDE = 360
FIELD_OF_VIEW = 32
LOOKING_DOWN = 0.35
BACKDROP = ((0.62, 0.61, 0.66), (0.33, 0.32, 0.38))
"""From the middle to the corners: black chairs and white ones both show against it."""


def weigh(concept: str, footprint: Footprint) -> int:
    width = 2 * footprint.radius
    length = width + float(np.linalg.norm(np.diff(footprint.ends, axis=0)))
    kilograms = DENSITIES.get(concept, USUAL_DENSITY) * width * length * footprint.height
    least = HEAVIEST_THROWN + 1 if width > WIDEST_THROWN or length > LONGEST_THROWN else 1
    return int(np.clip(round(kilograms), least, HEAVIEST_PROP))


def suggest(scene: Scene, things: Sequence[Thing], pictures: Path) -> list[EditProp]:
    """What can be thrown comes first. Each gets a picture, `ID.jpg`."""

    def kilograms_of(thing: Thing) -> int:
        return weigh(thing.concept or NAMELESS, footprint_of(scene.splats.take(thing.splats)))

    things = sorted(things, key=lambda thing: kilograms_of(thing) > HEAVIEST_THROWN)[:MOST_PROPS]
    totals = Counter(thing.concept for thing in things)
    counts: Counter[str] = Counter()
    pictures.mkdir(parents=True, exist_ok=True)
    props = []
    for thing in things:
        concept = thing.concept or NAMELESS
        stem = "".join(c if c.isascii() and c.isalnum() else "_" for c in concept)
        counts[stem] += 1
        members = np.zeros(len(scene.splats), bool)
        members[thing.splats] = True
        prop = EditProp(
            id=f"{stem}_{counts[stem]:02}",
            name=concept.capitalize() + (f" {counts[stem]}" if totals[thing.concept] > 1 else ""),
            concept=concept,
            status="suggested",
            kilograms=kilograms_of(thing),
            splats=write_set(members),
        )
        best = max(scene.frames, key=lambda frame: frame.totals[thing.splats].sum())
        picture = portrait(scene.splats.take(members), scene.bounds(thing.splats), best.eye)
        (pictures / f"{prop.id}.jpg").write_bytes(picture)
        props.append(prop)
    return props


def portrait(prop: Splats, bounds: Array, eye: Array) -> bytes:
    """A JPEG of the prop alone, from the side of `eye`."""
    middle, size = bounds.mean(axis=0), float(np.linalg.norm(bounds[1] - bounds[0]))
    x, _, z = eye - middle
    bearing = np.arctan2(z, x)
    away = 0.56 * size / np.tan(np.radians(FIELD_OF_VIEW / 2))
    position = middle + away * np.array([np.cos(bearing), LOOKING_DOWN, np.sin(bearing)])
    camera = Camera.looking_at(position, middle, UP, FIELD_OF_VIEW, PICTURE_SIDE, PICTURE_SIDE)
    outwards = np.hypot(*np.indices((PICTURE_SIDE,) * 2) / PICTURE_SIDE - 0.5)[..., None] / 0.71
    backdrop = (1 - outwards) * np.array(BACKDROP[0]) + outwards * np.array(BACKDROP[1])
    picture = np.round(255 * render(prop, camera, backdrop)).astype(np.uint8)
    return cv2.imencode(".jpg", picture[..., ::-1])[1].tobytes()

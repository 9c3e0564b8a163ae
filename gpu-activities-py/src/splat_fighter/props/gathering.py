"""From instances in single frames to things in the room."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np
from scipy import ndimage

from splat_fighter.room.space import Array

from .frames import overlap
from .scene import Scene, Thing
from .segmenters import Instance

SAME_THING, SAME_TWIN = 0.4, 0.65
"""The overlap of a mask with a thing as that frame shows it."""
TOUCHING_PIXELS = 4
ROUNDS = 3
SMALLEST_MASK = 80
FEWEST_FRAMES = 2
LEAST_CONFIDENCE = 1.5
"""The scores of a thing's instances, added up."""
MOSTLY = 0.5
APART = 0.2
SIDE_BY_SIDE = 0.3
"""Metres. A pot and its leaves are no pair."""
LONG = {"bed", "bench", "desk", "sofa", "table"}


def gather(scene: Scene, instances: Sequence[Sequence[Instance]]) -> list[Thing]:
    """`instances` has a list for each frame. The surest things come first."""
    seeds = [
        (number, instance)
        for number, found in enumerate(instances)
        for instance in found
        if (instance.mask & scene.open_pixels[number]).sum() >= SMALLEST_MASK
    ]
    used: set[Instance] = set()
    used_by_twins: set[Instance] = set()
    things = []
    for number, seed in sorted(seeds, key=lambda it: -it[1].score * it[1].mask.sum() ** 0.25):
        # One of two that touch is half like the pair, and must not be taken for it.
        is_twin = any(_are_twins(seed, other) for other in instances[number])
        if seed in (used_by_twins if is_twin else used):
            continue
        thing, matches = _follow(
            scene, instances, {number: seed}, SAME_TWIN if is_twin else SAME_THING
        )
        if is_twin:
            used_by_twins |= {seed, *matches}
        used |= {seed, *matches}
        if (
            len(matches) >= FEWEST_FRAMES
            and thing.confidence >= LEAST_CONFIDENCE
            and len(thing.splats)
        ):
            things.append(thing)
    singles = [thing for thing in things if not _is_pair(scene, thing, things)]
    return _distinct(scene, sorted(singles, key=lambda thing: -thing.confidence))


def _are_twins(one: Instance, other: Instance) -> bool:
    """Of one concept and about one size, and touching in the picture."""
    if one.concept != other.concept or overlap(one.mask, other.mask) > APART:
        return False
    smaller, larger = sorted([one.mask.sum(), other.mask.sum()])
    near = ndimage.binary_dilation(one.mask, iterations=TOUCHING_PIXELS)
    return bool(smaller > APART * larger and (near & other.mask).any())


def _follow(
    scene: Scene,
    instances: Sequence[Sequence[Instance]],
    matches: dict[int, Instance],
    least_fit: float,
) -> tuple[Thing, list[Instance]]:
    """Lifts the masks, looks for the result in every frame, and lifts what it finds there."""
    splats = scene.body({number: match.mask for number, match in matches.items()})
    for _ in range(ROUNDS):
        before, matches = matches, {}
        for frame, found in zip(scene.frames, instances, strict=True):
            if found and frame.totals[splats].sum() >= SMALLEST_MASK / 2:
                drawn = frame.draw(splats)
                # A plant's mask takes in the wall between its leaves.
                fits = [overlap(drawn, it.mask & scene.open_pixels[frame.number]) for it in found]
                if max(fits) > least_fit:
                    matches[frame.number] = found[int(np.argmax(fits))]
        if matches == before or not matches:
            break
        splats = scene.body({number: match.mask for number, match in matches.items()})
    votes: Counter[str] = Counter()
    for match in matches.values():
        votes[match.concept] += round(100 * match.score)
    concept = max(votes, key=votes.__getitem__, default=None)
    masks = {number: match.mask for number, match in matches.items()}
    return Thing(concept, splats, masks, votes.total() / 100), list(matches.values())


def _is_pair(scene: Scene, whole: Thing, things: Sequence[Thing]) -> bool:
    """Whether it is two things that touch, which several frames tell apart."""
    parts = [
        part
        for part in things
        if scene.share_in(part.splats, whole.splats) > MOSTLY
        and APART < scene.share_in(whole.splats, part.splats) < 1 - APART
    ]
    return any(
        one.concept == other.concept
        and scene.share_in(one.splats, other.splats) < APART
        and np.hypot(*(_middle(scene, one) - _middle(scene, other))) > SIDE_BY_SIDE
        and len(one.masks.keys() & other.masks.keys()) >= FEWEST_FRAMES
        for one, other in combinations(parts, 2)
    )


def _middle(scene: Scene, thing: Thing) -> Array:
    return np.asarray(scene.bounds(thing.splats).mean(axis=0)[[0, 2]])


def _distinct(scene: Scene, things: Sequence[Thing]) -> list[Thing]:
    """Without those that are mostly made of earlier ones. A long table's ends are joined."""
    kept: list[Thing] = []
    for thing in things:
        shares = [scene.share_in(thing.splats, other.splats) for other in kept]
        nearest = int(np.argmax(shares)) if kept else 0
        if sum(shares) > MOSTLY:
            continue
        if (
            kept
            and thing.concept in LONG
            and thing.concept == kept[nearest].concept
            and shares[nearest] > APART
        ):
            kept[nearest] = _joined(kept[nearest], thing)
        else:
            kept.append(thing)
    return kept


def _joined(one: Thing, other: Thing) -> Thing:
    masks = {number: mask | one.masks.get(number, mask) for number, mask in other.masks.items()}
    return replace(one, splats=np.union1d(one.splats, other.splats), masks=one.masks | masks)

"""Finds the one person in a photo, and cuts them out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np
from scipy import ndimage

from splat_fighter.refusal import Cause, Refusal

from .skeleton import Floats, Mask
from .surface import Picture

SEARCH_SIDE = 800
HEIGHT = 1400
"""Of a cut-out, in pixels. Its person fills all but the margins."""
MARGIN = 0.06
FEWEST_PIXELS = 240
"""From head to foot, in the photo."""
BYSTANDER = 0.5
"""Of the tallest one's height. Anybody smaller is in the background, or on a poster."""
EDGE = 0.004
CUT_WIDTH, TRIMMED_CUT_WIDTH = 0.04, 0.1
"""Of the person's height. With this much on the photo's edge, they go on beyond it.

A transparent picture is often trimmed to its very soles.
"""
FLAT = 0.85
"""An outline's width at its very end, against that a little higher up."""
SLACK = 0.04
"""Of the person's height, to each side of the detector's box, which often clips a hand."""
CLEAR = 32
UNSURE_PIXELS = 7


@dataclass(frozen=True)
class Finder:
    boxes: Callable[[Picture], Sequence[Floats]]
    """Of people: left, top, right and bottom, as shares of the picture."""
    outline: Callable[[Picture, Floats], Mask]


@dataclass(frozen=True, eq=False)
class Cutout:
    name: str
    picture: Picture
    """RGB."""
    mask: Mask

    @cached_property
    def inwards(self) -> Floats:
        """Pixels from the outline, and below zero outside it."""
        inside, outside = (
            cv2.distanceTransform(it.astype(np.uint8), cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
            for it in (self.mask, ~self.mask)
        )
        return np.asarray(cv2.GaussianBlur(inside - outside, (0, 0), 2), np.float64)

    @property
    def ends_flat(self) -> bool:
        """At the bottom, as if cut across. Shoes taper, unless they are seen from floor level."""
        widths = np.trim_zeros(self.mask.sum(axis=1))
        return bool(widths[-4] > FLAT * widths[-round(0.015 * len(widths))])

    def write(self, path: Path) -> None:
        """A PNG with nothing of the photo's metadata, and nothing of its background."""
        layers = np.dstack([self.picture[..., ::-1], np.full(self.mask.shape, 255, np.uint8)])
        path.write_bytes(cv2.imencode(".png", layers * self.mask[..., None])[1].tobytes())

    @staticmethod
    def read(path: Path, name: str) -> "Cutout":
        layers = _layers(path)
        return Cutout(name, np.ascontiguousarray(layers[..., 2::-1]), layers[..., 3] > 0)


def _layers(png: Path) -> Picture:
    """BGRA."""
    return np.asarray(cv2.imdecode(np.fromfile(png, np.uint8), cv2.IMREAD_UNCHANGED), np.uint8)


def cut_out(path: Path, name: str, finder: Finder | None) -> Cutout:
    """Of a checked photo. Without a finder, only of one whose background is transparent."""
    photo = _layers(path)
    alpha = photo[..., 3:] / 255
    picture = np.rint(photo[..., 2::-1] * alpha + 255 * (1 - alpha)).astype(np.uint8)
    box = _only_person(name, picture, finder) * np.tile(picture.shape[1::-1], 2) if finder else None
    is_cut_out = bool((photo[..., 3] < CLEAR).mean() > 0.1)
    if is_cut_out:
        mask = _largest(photo[..., 3] > 127)
    elif finder and box is not None:
        mask = _outlined(picture, box, finder)
    else:
        raise RuntimeError(
            f"{name} has a background, and the models that find people did not load. "
            "`splat-fighter doctor` says why. Until then, send a PNG with a transparent background."
        )
    _check_whole(name, mask, is_cut_out)
    rows, columns = np.nonzero(mask)
    warp, size = _framing(np.array([columns.min(), rows.min(), columns.max(), rows.max()]))
    soft = _warped(mask.astype(np.uint8) * 255, warp, size, cv2.BORDER_CONSTANT)
    return Cutout(name, _warped(picture, warp, size), soft > 127)


def _only_person(name: str, picture: Picture, finder: Finder) -> Floats:
    shrink = min(1, SEARCH_SIDE / max(picture.shape))
    small = cv2.resize(picture, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA)
    boxes = sorted(finder.boxes(np.asarray(small, np.uint8)), key=lambda box: box[1] - box[3])
    if not boxes:
        raise _refusal("no-person", name, "shows no person", "Send one of somebody standing.")
    first = boxes[0]
    for other in boxes[1:]:
        shared = (np.minimum(first[2:], other[2:]) - np.maximum(first[:2], other[:2])).clip(0)
        is_apart = shared.prod() < 0.8 * (other[2:] - other[:2]).prod()
        if is_apart and other[3] - other[1] > BYSTANDER * (first[3] - first[1]):
            advice = "Send one of the fighter alone, or crop the others out."
            raise _refusal("several-people", name, "shows more than one person", advice)
    return first


def _outlined(picture: Picture, box: Floats, finder: Finder) -> Mask:
    """The model's outline of a close-up, with its rim moved to where the colours change."""
    box = box + SLACK * (box[3] - box[1]) * np.array([-1, 0, 1, 0])
    warp, size = _framing(box)
    close = _warped(picture, warp, size)
    corners = box.reshape(2, 2) * warp[0, 0] + warp[:, 2]
    rough = _largest(finder.outline(close, (corners / size).ravel()))
    core = ndimage.binary_erosion(rough, iterations=UNSURE_PIXELS)
    near = ndimage.binary_dilation(rough, iterations=UNSURE_PIXELS)
    kinds = [cv2.GC_FGD, cv2.GC_PR_FGD, cv2.GC_PR_BGD]
    labels = np.select([core, rough, near], kinds, cv2.GC_BGD).astype(np.uint8)
    if core.any() and not near.all():
        cv2.setRNGSeed(0)
        models = np.zeros((1, 65)), np.zeros((1, 65))
        cv2.grabCut(close, labels, (0, 0, 0, 0), *models, 1, cv2.GC_INIT_WITH_MASK)
    fine = _largest(np.isin(labels, kinds[:2])).astype(np.uint8) * 255
    back = np.asarray(cv2.invertAffineTransform(warp), np.float64)
    return _warped(fine, back, (picture.shape[1], picture.shape[0]), cv2.BORDER_CONSTANT) > 127


def _check_whole(name: str, mask: Mask, is_cut_out: bool) -> None:
    height = mask.any(axis=1).sum()
    if height < FEWEST_PIXELS:
        raise too_small(name)
    rim = 1 if is_cut_out else max(round(EDGE * len(mask)), 2)
    widest = (TRIMMED_CUT_WIDTH if is_cut_out else CUT_WIDTH) * height
    edges = {
        "legs": mask[-rim:],
        "head": mask[:rim],
        "arms": np.hstack([mask[:, :rim], mask[:, -rim:]]).T,
    }
    for part, strip in edges.items():
        if strip.any(axis=0).sum() > widest:
            raise cut_off(name, part)


def _framing(box: Floats) -> tuple[Floats, tuple[int, int]]:
    """(2, 3) from the photo to a cut-out of this box, and that one's width and height."""
    scale = HEIGHT * (1 - 2 * MARGIN) / max(box[3] - box[1], (box[2] - box[0]) / 2, 1)
    warp = np.column_stack([scale * np.eye(2), MARGIN * HEIGHT - scale * box[:2]])
    return warp, (round(scale * (box[2] - box[0]) + 2 * MARGIN * HEIGHT), HEIGHT)


def _warped(
    picture: Picture, warp: Floats, size: tuple[int, int], border: int = cv2.BORDER_REPLICATE
) -> Picture:
    if warp[0, 0] < 0.7:
        picture = np.asarray(cv2.GaussianBlur(picture, (0, 0), 0.4 / warp[0, 0]), np.uint8)
    return np.asarray(
        cv2.warpAffine(picture, warp, size, flags=cv2.INTER_CUBIC, borderMode=border), np.uint8
    )


def _largest(mask: Mask) -> Mask:
    labels, count = ndimage.label(mask)
    return labels == np.bincount(labels[mask]).argmax() if count else mask


def cut_off(name: str, part: str) -> Refusal:
    advice = "Step back until the whole person is in it, with some room all round."
    return _refusal("cut-off", name, f"cuts off the {part}", advice)


def too_small(name: str) -> Refusal:
    advice = f"Send one in which they are at least {FEWEST_PIXELS} pixels tall."
    return _refusal("too-small", name, "is too small to make a fighter from", advice)


def _refusal(cause: Cause, name: str, fault: str, advice: str) -> Refusal:
    return Refusal(cause, f"The photo {name} {fault}.", advice)

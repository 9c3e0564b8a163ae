"""The first splats: the sparse points, and guesses for the plain surfaces between them."""

import numpy as np
from numpy.typing import NDArray
from scipy.interpolate import LinearNDInterpolator, NearestNDInterpolator
from scipy.spatial import KDTree, QhullError

from splat_fighter.capture import Capture, View
from splat_fighter.splats import Splats

from .photos import camera_within, read_photo

GRID = 48
MAX_VIEWS = 60
FIRST_LOGIT = -1.0
FIRST_SIZE = 0.6


def nearness_map(capture: Capture, view: View) -> NDArray[np.float64]:
    camera = camera_within(view, GRID)
    pixels, depths = camera.project(capture.points[view.seen])
    pixels, depths = pixels[depths > 0], depths[depths > 0]
    near = KDTree(pixels).query(pixels, 5)[1]
    nearness = np.median(1 / depths[near], axis=1)
    grid = np.stack(np.meshgrid(np.arange(camera.width), np.arange(camera.height)), -1) + 0.5
    nearest = NearestNDInterpolator(pixels, nearness)(grid)
    try:
        linear = LinearNDInterpolator(pixels, nearness)(grid)
    except QhullError:
        return nearest
    return np.where(np.isnan(linear), nearest, linear)


def seed_splats(capture: Capture, most: int, random: np.random.Generator) -> Splats:
    positions, colours = [capture.points], [capture.colours]
    views = [view for view in capture.views if len(view.seen) >= 5]
    for index in random.permutation(len(views))[:MAX_VIEWS]:
        view = views[index]
        camera = camera_within(view, GRID)
        depth = 1 / nearness_map(capture, view)
        pixels, depths = camera.project(np.concatenate(positions))
        inside = (depths > 0) & np.all((pixels >= 0) & (pixels < (camera.width, camera.height)), 1)
        x, y = pixels[inside].astype(int).T
        covered = np.zeros(depth.shape, bool)
        close = depths[inside] < 1.3 * depth[y, x]
        covered[y[close], x[close]] = True
        y, x = np.nonzero(~covered)
        positions.append(camera.unproject(np.column_stack([x, y]) + 0.5, depth[y, x]))
        colours.append(read_photo(view, camera)[y, x] / np.float32(255))
    points, paint = np.concatenate(positions), np.concatenate(colours)
    keep = random.permutation(len(points))[:most]
    points, paint = points[keep], paint[keep]
    tree = KDTree(points)
    gaps = tree.query(points, 4)[0][:, 1:].mean(axis=1)
    count = len(points)
    return Splats(
        positions=points.astype(np.float32),
        log_scales=np.log(FIRST_SIZE * gaps + 1e-9)[:, None].repeat(3, 1),
        rotations=random.normal(size=(count, 4)).astype(np.float32),
        opacity_logits=np.full(count, FIRST_LOGIT, np.float32),
        colours=paint,
    ).take(tree.indices)

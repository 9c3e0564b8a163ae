"""The sample video and the built-in arena, against the dorm's ground truth.

`pytest -s` prints the figures that docs/rooms.md gives.
"""

import json
from pathlib import Path

import cv2
import numpy as np
import pytest
import shapely
from scipy.spatial.transform import Rotation

from splat_fighter.capture import Camera, View
from splat_fighter.contracts import ArenaManifest
from splat_fighter.room.gravity import find_up
from splat_fighter.room.outline import longest_line, polygon_of

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests/fixtures/dorm"
TRUTH = json.loads((FIXTURES / "room.json").read_text())
POSES = np.loadtxt(FIXTURES / "poses.txt").reshape(-1, 3, 4)


def true_camera(frame):
    lens, turn, position = TRUTH["camera"], POSES[frame, :, :3].T, POSES[frame, :, 3]
    focal, width, height = lens["focal"], lens["width"], lens["height"]
    return Camera(turn, -turn @ position, focal, focal, width / 2, height / 2, width, height)


@pytest.fixture(scope="module")
def arena():
    return ArenaManifest.model_validate_json(
        (ROOT / "public/arenas/dorm/manifest.json").read_text()
    )


@pytest.fixture(scope="module")
def into_truth(arena):
    """The scale, rotation and offset that lay the arena's cameras on the true ones."""
    path = arena.look.capture_path
    found = np.array([pose.position for pose in path])
    true = POSES[[round(pose.source * TRUTH["camera"]["framesPerSecond"]) for pose in path], :, 3]
    found_spread, true_spread = found - found.mean(axis=0), true - true.mean(axis=0)
    scale = np.linalg.norm(true_spread) / np.linalg.norm(found_spread)
    turn, misfit = Rotation.align_vectors(true_spread, scale * found_spread)
    print(f"\npath {1000 * misfit / np.sqrt(len(path)):.1f} mm RMS over {len(path)} cameras")
    return scale, turn, true.mean(axis=0) - scale * turn.apply(found.mean(axis=0))


def on_true_floor(arena, into_truth):
    scale, turn, offset = into_truth
    return scale * turn.apply([(c.x, 0, c.z) for c in arena.play.stage.outline]) + offset


def test_the_built_in_arena_is_level_life_size_and_on_the_floor(arena, into_truth):
    scale, turn, _ = into_truth
    tilt = np.degrees(np.arccos(turn.apply((0, 1, 0))[1]))
    floor = np.abs(on_true_floor(arena, into_truth)[:, 1]).max()
    print(f"tilt {tilt:.2f}°, floor {1000 * floor:.1f} mm, scale {1 / scale - 1:+.1%}")
    assert tilt < 0.5
    assert floor < 0.02
    assert scale == pytest.approx(1, abs=0.1)


def test_its_stage_is_the_free_floor(arena, into_truth):
    stage = shapely.Polygon(on_true_floor(arena, into_truth)[:, [0, 2]])
    free = shapely.Polygon(TRUTH["freeFloor"]["outline"], TRUTH["freeFloor"]["holes"])
    print(f"stage {stage.area:.2f} of {free.area:.2f} m², {(stage - free).area:.2f} m² outside")
    assert (stage - free).area < 0.02 * stage.area
    assert stage.area > 0.7 * free.area
    assert longest_line(polygon_of(arena.play.stage)) > 6 * arena.play.fighter_scale - 0.01


def test_one_second_of_looking_down_is_enough_to_find_gravity(tmp_path):
    video = cv2.VideoCapture(str(ROOT / "public/samples/dorm.mp4"))
    video.set(cv2.CAP_PROP_POS_FRAMES, 200)
    views = []
    for frame in range(200, 215):
        cv2.imwrite(str(tmp_path / f"{frame}.bmp"), video.read()[1])
        views.append(View(true_camera(frame), tmp_path / f"{frame}.bmp", frame, np.empty(0, int)))
    assert np.degrees(np.arccos(find_up(views[::2])[1])) < 1


@pytest.mark.parametrize("frame", [0, 210, 300])
def test_masks_lie_within_their_furniture_as_the_poses_show_it(frame):
    mask = cv2.imread(str(FIXTURES / f"masks/{frame:04}.png"), cv2.IMREAD_GRAYSCALE)
    checked = 0
    for piece in TRUTH["furniture"]:
        prism = [(x, y, z) for x, z in piece["footprint"] for y in (0, piece["height"])]
        pixels, depths = true_camera(frame).project(prism)
        rows, columns = np.nonzero(mask == piece["mask"])
        if len(rows) and depths.min() > 0.1:
            outline = shapely.MultiPoint(pixels).convex_hull.buffer(5)
            assert shapely.contains_xy(outline, columns, rows).all(), piece["id"]
            checked += 1
    assert checked >= 3

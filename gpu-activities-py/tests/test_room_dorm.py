"""The sample video and the built-in arena, against the dorm's ground truth."""

import json
from pathlib import Path

import cv2
import numpy as np
import pytest
import shapely
from box_rooms import capture_path
from scipy.spatial.transform import Rotation

from splat_fighter.bench.level import errors
from splat_fighter.bench.room import read_true_views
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
def found(arena):
    path, rate = arena.look.capture_path, TRUTH["camera"]["framesPerSecond"]
    return errors(path, POSES[[round(pose.source * rate) for pose in path], :, 3])


def test_the_built_in_arena_is_level_life_size_and_on_the_floor(found):
    assert found.tilt_degrees < 0.5
    assert abs(found.floor_metres) < 0.02
    assert abs(found.scale_error) < 0.1


def test_the_measure_sees_a_tilted_and_shrunken_arena():
    walk = POSES[::10, :, 3]
    wrong = 0.8 * Rotation.from_euler("x", 3, degrees=True).apply(walk)
    found = errors(capture_path([(at, (0, 0, 1)) for at in wrong]), walk)
    assert (found.tilt_degrees, found.scale_error) == pytest.approx((3, -0.2))


def test_the_true_fight_views_are_far_from_the_walk_and_face_all_round():
    cameras = [view.camera for view in read_true_views(FIXTURES / "fight-views")]
    assert min(np.linalg.norm(POSES[:, :, 3] - c.position, axis=1).min() for c in cameras) >= 0.7
    headings = sorted(np.degrees(np.arctan2(*camera.rotation[2, [0, 2]])) for camera in cameras)
    assert np.diff(headings) == pytest.approx([45] * 7, abs=0.1)


def test_its_stage_is_the_floor_that_is_free_or_can_be_cleared(arena, found):
    corners = np.array([(c.x, 0, c.z, 1) for c in arena.play.stage.outline]) @ found.into_truth.T
    stage = shapely.Polygon(corners[:, [0, 2]])
    free = shapely.Polygon(TRUTH["freeFloor"]["outline"], TRUTH["freeFloor"]["holes"])
    light = [shapely.Polygon(it["footprint"]) for it in TRUTH["furniture"] if it["throwable"]]
    free = shapely.union_all([free, *light])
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
    assert np.degrees(np.arccos(find_up(views[::2]).direction[1])) < 1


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

"""The real MediaPipe, on pictures of a built-in fighter whose joints are known."""

from pathlib import Path

import numpy as np
import pytest
from statues import unrigged

from splat_fighter.fighters import mediapipe
from splat_fighter.fighters.cleanup import clean_up
from splat_fighter.fighters.cutouts import Cutout
from splat_fighter.fighters.fitting import Fit
from splat_fighter.fighters.keypoints import anchors, believed
from splat_fighter.fighters.painting import onto_features
from splat_fighter.fighters.pictures import drawn
from splat_fighter.fighters.skeleton import BONES
from splat_fighter.fighters.sorting import fit_photos
from splat_fighter.fighters.stance import Stance, standing
from splat_fighter.fighters.surface import Surface
from splat_fighter.fighters.transplant import transplant
from splat_fighter.refusal import Refusal

SCALE = 690
LOCATED = [BONES.index(it) for it in ("head", "hand_l", "lowerarm_l")]


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    glb = (Path(__file__).parents[2] / "public/fighters/kicker.glb").read_bytes()
    (folder / "it.glb").write_bytes(unrigged(glb))
    clean_up(folder / "it.glb", "it.glb", 1.77, folder, folder / "surface.npz")
    return transplant(Surface.read(folder / "surface.npz"))


def shoot(model, degrees, swing=0):
    """The cut-out, and the pixels of its joints. The left arm swings forwards."""
    bends = standing((30, 30), 4, model.joints)
    bends[BONES.index("upperarm_l"), 0] -= swing
    stance = Stance(bends, SCALE, np.array([500.0, 550])).turned(degrees)
    picture = drawn(model, stance, (1400, 1000))
    joints = stance.pose(model.joints, model.joints, np.eye(len(BONES))).joints
    cutout = Cutout(f"{degrees}.png", picture[..., :3].copy(), picture[..., 3] > 0)
    return cutout, stance.project(joints)[:, :2]


def test_joints_are_found_where_no_outline_shows_them(model, tmp_path):
    shots = dict([shoot(model, 180), shoot(model, 270, swing=-0.25), shoot(model, 0)])
    fit = fit_photos(list(shots))
    assert [view.cutout.name for view in fit.views] == ["0.png", "180.png", "270.png"]
    assert [view.keypoints.features.any() for view in fit.views] == [True, False, False]
    for view in fit.views:
        found = view.stance.project(fit.posed(view).joints)[LOCATED, :2]
        assert np.linalg.norm(found - shots[view.cutout][LOCATED], axis=1).max() < 0.06 * SCALE

    fit.write(tmp_path / "fit.npz")
    kept = Fit.read(tmp_path / "fit.npz", [view.cutout for view in fit.views])
    front = kept.views[0]
    pixels = front.stance.project(kept.posed(front).skin)
    features = front.keypoints.features
    before, after = (
        np.abs(it[anchors()[features], :2] - front.keypoints.pixels[features]).max()
        for it in (pixels, onto_features(front, pixels))
    )
    assert after < min(before, 0.004 * SCALE)


def test_a_back_alone_is_refused(model):
    with pytest.raises(Refusal, match=r"180\.png is not from the front.*faces the camera"):
        fit_photos([shoot(model, 180)[0]])


@pytest.mark.parametrize("share", [0.18, 0.35])
def test_legs_that_end_inside_a_transparent_picture_are_cut_off(model, share):
    cutout, _ = shoot(model, 0)
    top, bottom = np.flatnonzero(cutout.mask.any(axis=1))[[0, -1]]
    cutout.mask[round(bottom - share * (bottom - top)) :] = False
    with pytest.raises(Refusal, match=r"0\.png cuts off the legs"):
        fit_photos([cutout])


def test_joints_outside_the_outline_or_at_the_wrong_height_are_not_believed(model, tmp_path):
    cutout, _ = shoot(model, 0)
    cutout.write(tmp_path / "it.png")
    (landmarks,) = mediapipe.landmarks_in([tmp_path / "it.png"])
    assert believed(landmarks, cutout).is_front
    stray_hand, ankles_at_knees = np.array([landmarks["pose"]] * 2)
    stray_hand[15, 1] = 20
    ankles_at_knees[27:29] = ankles_at_knees[25:27]
    for pose in stray_hand, ankles_at_knees:
        assert believed({"pose": pose.tolist()}, cutout) is None


def test_without_mediapipe_outlines_are_enough(model, monkeypatch):
    monkeypatch.setenv(mediapipe.VARIABLE, "")
    fit = fit_photos([shoot(model, 0)[0]])
    assert fit.views[0].keypoints is None
    assert fit.overlap(fit.views[0]) > 0.8

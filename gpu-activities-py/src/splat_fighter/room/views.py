"""Pictures of a finished arena."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from splat_fighter.capture import Camera
from splat_fighter.contracts import ArenaLight, ArenaPlay, CapturePose
from splat_fighter.splats import Splats
from splat_fighter.training import render

from .coverage import faded_from
from .crop import CroppedRoom
from .cutaway import Cutaway
from .fight_camera import fight_camera
from .life_size import magnification, scaled_coverage, scaled_path, scaled_play, scaled_splats
from .outline import polygon_of
from .sightings import NEAR, appeal, retrace, sight, spread_out
from .space import UP, spawn_places

VIEWS = 8
VIEW_WIDTH = 960
COVER_SIZE = (1280, 720)
COVER_FOV_DEGREES = 50
COVER_PITCH = np.radians([-18, -10])
COVER_CANDIDATES = 40
THUMBNAIL_SIDE = 96
JPEG_QUALITY = 88


def render_views(
    room: CroppedRoom,
    capture_path: Sequence[CapturePose],
    play: ArenaPlay,
    light: ArenaLight,
    views: Path,
    cover: Path,
    cover_pose: CapturePose | None = None,
) -> None:
    """Writes `views/0.png` (the opening view) to `7.png`, an eighth of a turn apart, and a JPEG."""
    larger = magnification(capture_path)
    splats, play = scaled_splats(room.splats, larger), scaled_play(play, larger)
    capture_path, coverage = (
        scaled_path(capture_path, larger),
        scaled_coverage(room.coverage, larger),
    )
    views.mkdir(parents=True, exist_ok=True)
    cutaway = Cutaway(splats, polygon_of(play.stage), play.fighter_scale)
    spawns = spawn_places(play)
    middle, (x, z) = spawns.mean(axis=0), spawns[1] - spawns[0]
    for index in range(VIEWS):
        angle = np.arctan2(z, x) + 2 * np.pi * index / VIEWS
        right = np.array([np.cos(angle), np.sin(angle)])
        camera = fight_camera(middle, right, play.fighter_scale, VIEW_WIDTH)
        shown = faded_from(camera.position, cutaway.facing(middle, right), coverage)
        (views / f"{index}.png").write_bytes(_encoded(shown, camera, light, ".png"))
    if cover_pose:
        (pose,) = scaled_path([cover_pose], larger)
        target = np.add(pose.position, pose.forward)
        camera = Camera.looking_at(pose.position, target, UP, pose.field_of_view[1], *COVER_SIZE)
    else:
        camera = _cover_camera(splats, capture_path)
    cover.write_bytes(_encoded(splats, camera, light, ".jpg"))


def _cover_camera(splats: Splats, capture_path: Sequence[CapturePose]) -> Camera:
    """From a place on the capture path, held about level, seeing the most of the room."""
    sightings = retrace(splats, capture_path, THUMBNAIL_SIDE)

    def camera(pose: CapturePose) -> Camera:
        x, y, z = pose.forward
        bearing, pitch = np.arctan2(z, x), np.clip(np.arcsin(np.clip(y, -1, 1)), *COVER_PITCH)
        target = np.add(pose.position, (np.cos(bearing), np.tan(pitch), np.sin(bearing)))
        fov = min(COVER_FOV_DEGREES, pose.field_of_view[1])
        return Camera.looking_at(pose.position, target, UP, fov, *COVER_SIZE)

    def merit(candidate: Camera) -> float:
        view = sight(splats, candidate.scaled(THUMBNAIL_SIDE))
        depth = np.percentile(np.nan_to_num(view.layers.depth, posinf=0), 25)
        return float(appeal(view, sightings) * np.sqrt(depth))

    return max(map(camera, spread_out(capture_path, COVER_CANDIDATES)), key=merit)


def _encoded(splats: Splats, camera: Camera, light: ArenaLight, suffix: str) -> bytes:
    picture = np.round(255 * render(splats, camera, light.backdrop, NEAR)).astype(np.uint8)
    options = [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY] if suffix == ".jpg" else []
    return cv2.imencode(suffix, picture[..., ::-1], options)[1].tobytes()

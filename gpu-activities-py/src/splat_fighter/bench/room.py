"""Scores a published arena against the truth of the rendered room that it was made from."""

import argparse
import json
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from splat_fighter.capture import Camera
from splat_fighter.contracts import ArenaManifest
from splat_fighter.room.coverage import faded_from
from splat_fighter.room.sightings import NEAR
from splat_fighter.room.space import Array
from splat_fighter.splats import Floats, Splats, read_ply
from splat_fighter.training import render

from .level import errors

LEAST_DISTANCE = 0.7
"""Metres from a fight camera to every camera of the capture."""


@dataclass(frozen=True, eq=False)
class TrueView:
    camera: Camera
    picture: Array

    def psnr(self, picture: Array | Floats) -> float:
        return float(-10 * np.log10(np.mean((picture - self.picture) ** 2)))


def read_true_views(folder: Path) -> list[TrueView]:
    lens = json.loads((folder / "cameras.json").read_text("utf-8"))
    focal, width, height = lens["focal"], lens["width"], lens["height"]
    views = []
    for entry in lens["views"]:
        picture = cv2.imread(str(folder / entry["file"]), cv2.IMREAD_COLOR_RGB)
        if picture is None:
            raise ValueError(f"{folder / entry['file']} is no picture")
        pose = np.reshape(entry["pose"], (3, 4))
        turn, position = pose[:, :3].T, pose[:, 3]
        camera = Camera(turn, -turn @ position, focal, focal, width / 2, height / 2, width, height)
        views.append(TrueView(camera, picture / 255))
    return views


def measure(arena: ArenaManifest, splats: Splats, exact: Splats, truth: Path) -> dict[str, float]:
    """`splats` are as players get them, and `exact` the same before they were compressed."""
    rate = json.loads((truth / "room.json").read_text("utf-8"))["camera"]["framesPerSecond"]
    walk = np.loadtxt(truth / "poses.txt").reshape(-1, 3, 4)[:, :, 3]
    views = read_true_views(truth / "fight-views")
    distance = min(np.linalg.norm(walk - view.camera.position, axis=1).min() for view in views)
    if distance < LEAST_DISTANCE:
        raise ValueError(f"A true view is only {distance:.2f} m from the capture path")

    path = arena.look.capture_path
    found = errors(path, walk[[round(float(pose.source) * rate) for pose in path]])

    def picture_of(room: Splats, camera: Camera) -> Floats:
        eye = np.linalg.solve(found.into_truth, np.append(camera.position, 1))[:3]
        shown = faded_from(eye, room, arena.look.coverage).transformed(found.into_truth)
        return render(shown, camera, arena.look.light.backdrop, NEAR)

    def scores_of(room: Splats) -> list[float]:
        return [view.psnr(picture_of(room, view.camera)) for view in views]

    scores = scores_of(splats)
    return {
        "fightViewPsnr": float(np.mean(scores)),
        "worstViewPsnr": min(scores),
        "meanColourPsnr": float(np.mean([v.psnr(v.picture.mean(axis=(0, 1))) for v in views])),
        "tiltDegrees": found.tilt_degrees,
        "scaleError": found.scale_error,
        "floorMetres": found.floor_metres,
        "pathMetres": found.path_rms,
        "views": len(views),
        "metresFromCapture": float(distance),
        "splats": len(splats),
        "bytesPerSplat": arena.look.splats.bytes / len(splats),
        "compressionLossDb": float(np.mean(scores_of(exact)) - np.mean(scores)),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manifest", type=Path)
    parser.add_argument("splats", type=Path, help="the published splats, unpacked to a PLY")
    parser.add_argument("exact", type=Path, help="the same before compression")
    parser.add_argument("truth", type=Path, help="holds room.json, poses.txt and fight-views/")
    parser.add_argument("figures", type=Path, help="the JSON file to write")
    arguments = parser.parse_args()
    arena = ArenaManifest.model_validate_json(arguments.manifest.read_text("utf-8"))
    figures = measure(arena, read_ply(arguments.splats), read_ply(arguments.exact), arguments.truth)
    arguments.figures.write_text(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()

"""Scores a published arena against the truth of the rendered room that it was made from."""

import argparse
import json
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from splat_fighter.capture import Camera
from splat_fighter.contracts import HEAVIEST_THROWN, SUGGESTIONS_FILE, ArenaManifest, Suggestions
from splat_fighter.props.splat_sets import read_set
from splat_fighter.room.coverage import faded_from
from splat_fighter.room.sightings import NEAR
from splat_fighter.room.space import Array
from splat_fighter.splats import Floats, Splats, read_ply
from splat_fighter.training import render

from .level import Errors, errors
from .props import FOUND, hole_psnr, match_props, read_truth

TOUCHING_CHAIRS = ("chair_02", "chair_03")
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


def _walk_of(truth: Path) -> Array:
    return np.loadtxt(truth / "poses.txt").reshape(-1, 3, 4)[:, :, 3]


def _errors_of(arena: ArenaManifest, truth: Path) -> Errors:
    rate = json.loads((truth / "room.json").read_text("utf-8"))["camera"]["framesPerSecond"]
    path = arena.look.capture_path
    return errors(path, _walk_of(truth)[[round(float(pose.source) * rate) for pose in path]])


def measure(arena: ArenaManifest, splats: Splats, exact: Splats, truth: Path) -> dict[str, float]:
    """`splats` are as players get them, and `exact` the same before they were compressed."""
    walk = _walk_of(truth)
    views = read_true_views(truth / "fight-views")
    distance = min(np.linalg.norm(walk - view.camera.position, axis=1).min() for view in views)
    if distance < LEAST_DISTANCE:
        raise ValueError(f"A true view is only {distance:.2f} m from the capture path")

    found = _errors_of(arena, truth)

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


def measure_props(
    arena: ArenaManifest, splats: Splats, unmended: Splats, truth_folder: Path
) -> dict[str, float]:
    """`splats` are as players get them. `unmended` is the master, with the same props cut out."""
    truth = read_truth(truth_folder)
    into_truth = _errors_of(arena, truth_folder).into_truth
    counts = [sum(shard.count for shard in prop.shards) for prop in arena.look.props or []]
    room, *props = np.split(np.arange(len(splats)), len(splats) - np.cumsum(counts[::-1])[::-1])
    ious = match_props(truth, splats.transformed(into_truth), props)

    def psnr_of(emptied: Splats) -> float:
        emptied = emptied.transformed(into_truth)
        return hole_psnr(truth, lambda at: render(emptied, at, arena.look.light.backdrop, NEAR))

    # Heavy props stay, as in the true pictures.
    bodies = arena.play.props or []
    heavy = [own for own, it in zip(props, bodies, strict=True) if it.kilograms > HEAVIEST_THROWN]
    return {
        "propMeanIou": float(np.mean(list(ious.values()))),
        "propRecall": float(np.mean([iou >= FOUND for iou in ious.values()])),
        "touchingChairsApart": float(min(ious[name] for name in TOUCHING_CHAIRS) >= FOUND),
        "holePsnr": psnr_of(splats.take(np.concatenate([room, *heavy]))),
        "holePsnrWithoutInpainting": psnr_of(unmended),
        "props": len(props),
        **{f"iou:{name}": iou for name, iou in ious.items()},
    }


def _without_light_props(master: Splats, suggestions: Path) -> Splats:
    props = Suggestions.model_validate_json(suggestions.read_bytes()).props
    kept = np.ones(len(master), bool)
    for prop in props:
        if prop.kilograms <= HEAVIEST_THROWN:
            kept &= ~read_set(prop.splats, len(master))
    return master.take(kept)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", type=Path, help="the folder of the job that made the arena")
    parser.add_argument("splats", type=Path, help="what it published, unpacked to a PLY")
    parser.add_argument("furnished", type=Path, help="the manifest, once all props are accepted")
    parser.add_argument("furnished_splats", type=Path, help="its splats, unpacked")
    parser.add_argument("truth", type=Path)
    parser.add_argument("figures", type=Path, help="the JSON file to write")
    given = parser.parse_args()
    first, furnished = (
        ArenaManifest.model_validate_json(file.read_bytes())
        for file in (given.job / "republish/manifest.json", given.furnished)
    )
    exact, master = (read_ply(given.job / it) for it in ("recrop/splats.ply", "place/master.ply"))
    unmended = _without_light_props(master, given.job / "props" / SUGGESTIONS_FILE)
    figures = measure(first, read_ply(given.splats), exact, given.truth)
    figures |= measure_props(furnished, read_ply(given.furnished_splats), unmended, given.truth)
    given.figures.write_text(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()

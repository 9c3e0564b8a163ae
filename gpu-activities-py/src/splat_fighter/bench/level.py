"""How level and how life-size an arena is, against the true path of its camera.

python -m splat_fighter.bench.level REPORT POSES --frames-per-second N [--floor Y] [--json FILE]
"""

import argparse
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.spatial.transform import Rotation

from splat_fighter.contracts import CapturePose


@dataclass(frozen=True, eq=False)
class Errors:
    tilt_degrees: float
    floor_metres: float
    """How far the arena's floor is over the true one, under the middle of the path."""
    scale_error: float
    """-0.1 for an arena that is 10% too small."""
    path_rms: float
    into_truth: NDArray[np.float64]
    """(4, 4) the similarity that best lays the arena's cameras on the true ones."""

    def figures(self) -> dict[str, float]:
        return {
            "tiltDegrees": self.tilt_degrees,
            "floorMetres": self.floor_metres,
            "scaleError": self.scale_error,
            "pathRmsMetres": self.path_rms,
        }


def errors(
    capture_path: Sequence[CapturePose], true_positions: ArrayLike, true_floor_y: float = 0.0
) -> Errors:
    """`true_positions` is (N, 3), one for each pose, in metres with +y up."""
    return _errors([pose.position for pose in capture_path], true_positions, true_floor_y)


def _errors(positions: ArrayLike, true_positions: ArrayLike, true_floor_y: float) -> Errors:
    found, true = np.asarray(positions, np.float64), np.asarray(true_positions, np.float64)
    middle, true_middle = found.mean(axis=0), true.mean(axis=0)
    turn = Rotation.align_vectors(true - true_middle, found - middle)[0].as_matrix()
    turned = (found - middle) @ turn.T
    scale = np.sum(turned * (true - true_middle)) / np.sum(turned**2)
    into_truth = np.eye(4)
    into_truth[:3, :3] = scale * turn
    into_truth[:3, 3] = true_middle - scale * turn @ middle
    return Errors(
        tilt_degrees=float(np.degrees(np.arccos(min(turn[1, 1], 1)))),
        floor_metres=float(into_truth[1] @ (middle[0], 0, middle[2], 1) - true_floor_y),
        scale_error=float(1 / scale - 1),
        path_rms=float(np.linalg.norm(scale * turned + true_middle - true) / np.sqrt(len(true))),
        into_truth=into_truth,
    )


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("report", type=Path, help="report.json of `splat-fighter arena --out`")
    parser.add_argument("poses", type=Path, help="a row-major camera-to-world matrix a frame")
    parser.add_argument("--frames-per-second", type=float, required=True)
    parser.add_argument("--floor", type=float, default=0.0, help="the true floor's y")
    parser.add_argument("--json", type=Path)
    options = parser.parse_args(arguments)

    cameras = json.loads(options.report.read_text("utf-8")).get("cameras", [])
    if len(cameras) < 3 or any(isinstance(camera["source"], str) for camera in cameras):
        parser.error(f"{options.report} is not the report of an arena made from a video")
    frames = [round(camera["source"] * options.frames_per_second) for camera in cameras]
    path = np.loadtxt(options.poses, ndmin=2)[:, [3, 7, 11]]
    if max(frames) >= len(path):
        parser.error(f"{options.poses} has {len(path)} frames, and the video has more")
    positions = [camera["position"] for camera in cameras]
    figures = _errors(positions, path[frames], options.floor).figures()
    for name, value in figures.items():
        print(f"{name:<28}{value:>12.4f}")
    if options.json:
        options.json.write_text(json.dumps(figures), "utf-8")


if __name__ == "__main__":
    main()

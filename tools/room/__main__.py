"""`npm run generate -- room`. Paths are from the repository's root."""

import argparse
import shutil
from pathlib import Path

import cv2
import numpy as np

from .arcade import build_arcade
from .camera import Photographer
from .dojo import build_dojo
from .dorm import build_dorm
from .fight_views import HEADINGS, LENS, fight_camera, write_fight_views
from .light import bake_light
from .room import Room
from .truth import write_backgrounds, write_masks, write_truth
from .video import film

ROOMS = {"dorm": build_dorm, "dojo": build_dojo, "arcade": build_arcade}
SAMPLE_VIDEO = Path("public/samples/dorm.mp4")
SAMPLE_BYTES = 2_900_000
SAMPLE_TRUTH = Path("tests/fixtures/dorm")
PREVIEW_EFFORT = 0.06


def _sample(bakes: Path, with_video: bool) -> None:
    room = build_dorm()
    photographer, poses = Photographer(room, bake_light(room, bakes)), room.walk.poses()
    write_truth(room, poses, SAMPLE_TRUTH)
    write_masks(photographer, poses, SAMPLE_TRUTH / "masks")
    write_fight_views(room, photographer, SAMPLE_TRUTH / "fight-views")
    emptied = room.emptied()
    write_backgrounds(
        Photographer(emptied, bake_light(emptied, bakes)), poses, SAMPLE_TRUTH / "backgrounds"
    )
    if with_video:
        film(photographer, poses, SAMPLE_VIDEO, SAMPLE_BYTES)


def _film(room: Room, bakes: Path, folder: Path, height: float | None) -> None:
    poses = (room.walk if height is None else room.walk.at_height(height)).poses()
    write_truth(room, poses, folder)
    film(Photographer(room, bake_light(room, bakes)), poses, folder / "walk.mp4")


def _preview(room: Room, bakes: Path, picture: Path) -> None:
    photographer = Photographer(room, bake_light(room, bakes, PREVIEW_EFFORT))
    scale = min(room.size[0], room.size[2]) / 10
    poses = [fight_camera(np.array(room.walk.middle), heading, scale) for heading in HEADINGS]
    for pose in poses:
        pose[1, 3] = 1.5
    views = [photographer.picture(pose, LENS) for pose in poses]
    sheet = np.vstack([np.hstack(pair) for pair in zip(views[::2], views[1::2], strict=True)])
    picture.parent.mkdir(parents=True, exist_ok=True)
    cv2.imwrite(str(picture), sheet[..., ::-1])


def main() -> None:
    parser = argparse.ArgumentParser(prog="npm run generate -- room")
    parser.add_argument("--bakes", type=Path, required=True, help=argparse.SUPPRESS)
    tasks = parser.add_subparsers(dest="task", help="without one: the sample video and its truth")
    tasks.add_parser("truth", help="the sample's truth, without filming it again")
    filming = tasks.add_parser("film", help="walk.mp4 and its ground truth, into a folder")
    preview = tasks.add_parser("preview", help="eight views in rough light, as one picture")
    for task in (filming, preview):
        task.add_argument("room", choices=ROOMS)
        task.add_argument("out", type=Path)
    filming.add_argument("--height", type=float, help="of the phone throughout, in metres")
    options = parser.parse_args()

    if options.task == "preview":
        _preview(ROOMS[options.room](), options.bakes, options.out)
    elif shutil.which("ffmpeg") is None:
        parser.error("ffmpeg is not on PATH. `npm run generate -- room` brings it.")
    elif options.task == "film":
        _film(ROOMS[options.room](), options.bakes, options.out, options.height)
    else:
        _sample(options.bakes, with_video=options.task != "truth")


if __name__ == "__main__":
    main()

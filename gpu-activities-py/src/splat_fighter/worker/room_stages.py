"""From splats in any space to a room that can be published."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from splat_fighter import contracts
from splat_fighter.worker.attempt import Attempt


def _depths_if_possible(pictures: Sequence[Any]) -> list[Any] | None:
    from splat_fighter import vision

    try:
        return vision.estimate_depths(pictures)
    except vision.ModelUnavailableError as reason:
        print(f"The scale is estimated without a depth model. {reason}", file=sys.stderr)
        return None


def level_room(request: contracts.LevelRoomInput, attempt: Attempt) -> contracts.LevelRoomOutput:
    from splat_fighter import room
    from splat_fighter.capture import read_capture
    from splat_fighter.splats import read_ply, write_ply

    splats = read_ply(attempt.blobs.existing(request.splats))
    if request.capture is None:
        levelled = room.level_splats(splats)
    else:
        capture = read_capture(attempt.blobs.existing(request.capture))
        attempt.note_if_smaller("the room's size was estimated without the depth model")
        depths = _depths_if_possible if attempt.share == 1 else None
        levelled = room.level_room(capture, splats, depths)
    write_ply(attempt.out / "master.ply", levelled.splats)
    return contracts.LevelRoomOutput(
        master=f"{request.into}/master.ply",
        transform=levelled.transform.ravel().tolist(),
        capture_path=levelled.capture_path,
        scale_source=levelled.scale_source,
        notes=levelled.notes,
        seconds=attempt.seconds(),
    )


def place_splats(
    request: contracts.PlaceSplatsInput, attempt: Attempt
) -> contracts.PlaceSplatsOutput:
    import numpy as np

    from splat_fighter.splats import read_ply, write_ply

    splats = read_ply(attempt.blobs.existing(request.splats))
    write_ply(attempt.out / "master.ply", splats.transformed(np.reshape(request.transform, (4, 4))))
    return contracts.PlaceSplatsOutput(
        master=f"{request.into}/master.ply", seconds=attempt.seconds()
    )


def find_stage(request: contracts.FindStageInput, attempt: Attempt) -> contracts.FindStageOutput:
    from splat_fighter import room
    from splat_fighter.splats import read_ply

    master = read_ply(attempt.blobs.existing(request.master))
    play = room.find_stage(master, request.capture_path, request.props, request.layout)
    light = room.estimate_light(master, request.capture_path, play)
    return contracts.FindStageOutput(play=play, light=light, seconds=attempt.seconds())


def crop_room(request: contracts.CropRoomInput, attempt: Attempt) -> contracts.CropRoomOutput:
    from splat_fighter import room
    from splat_fighter.measuring import write_measuring_views
    from splat_fighter.splats import Splats, read_ply, write_ply

    master = read_ply(attempt.blobs.existing(request.master))
    props = [read_ply(attempt.blobs.existing(request.props))] if request.props else []
    # Props are published whole, and the room makes way for them, down to half of the cap.
    cap = max(request.splat_cap - sum(map(len, props)), request.splat_cap // 2)
    path, play, light = request.capture_path, request.play, request.light
    cropped = room.crop_room(master, path, play, light, cap)
    write_ply(attempt.out / "splats.ply", cropped.splats)
    attempt.progress(0.5)
    views, cover = attempt.out / "views", attempt.out / "cover.jpg"
    furnished = replace(cropped, splats=Splats.concatenate([cropped.splats, *props]))
    room.render_views(furnished, path, play, light, views, cover, request.cover_pose)
    attempt.progress(0.9)
    write_measuring_views(Splats.concatenate([master, *props]), path, attempt.out / "measuring")
    return contracts.CropRoomOutput(
        splats=f"{request.into}/splats.ply",
        count=len(furnished.splats),
        coverage=cropped.coverage,
        views=f"{request.into}/views",
        cover=f"{request.into}/cover.jpg",
        measuring=f"{request.into}/measuring",
        seconds=attempt.seconds(),
    )

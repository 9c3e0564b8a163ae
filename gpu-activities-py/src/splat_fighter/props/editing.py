"""Carries out an owner's edit: erase, place, inpaint, split."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.spatial.transform import Rotation

from splat_fighter.contracts import (
    HEAVIEST_THROWN,
    ArenaEdit,
    CapturePose,
    EditProp,
    FloorPoint,
    LookProp,
    Placement,
    PlayProp,
)
from splat_fighter.progress import Progress, unreported
from splat_fighter.room.life_size import magnification, scaled_path, scaled_splats
from splat_fighter.room.space import Array, vector
from splat_fighter.splats import Splats

from .footprint import footprint_of
from .inpainting import mend
from .shards import shatter
from .skin import with_skin
from .splat_sets import read_set


@dataclass(frozen=True, eq=False)
class Prop:
    splats: Splats
    play: PlayProp
    look: LookProp


@dataclass(frozen=True, eq=False)
class EditedRoom:
    emptied: Splats
    """Without the props, and mended."""
    props: list[Prop]
    capture_path: list[CapturePose]
    cover: CapturePose | None

    def with_heavy_props(self) -> Splats:
        heavy = [prop.splats for prop in self.props if prop.play.kilograms > HEAVIEST_THROWN]
        return Splats.concatenate([self.emptied, *heavy])


def placing(placement: Placement) -> Array:
    """(4, 4) from the master's space to arena space."""
    matrix = np.eye(4)
    matrix[:3, :3] = placement.scale * Rotation.from_euler("XZ", placement.tilt, True).as_matrix()
    matrix[:3, 3] = -placement.floor * matrix[:3, 1]
    return matrix


def apply_edit(
    master: Splats, path: Sequence[CapturePose], edit: ArenaEdit, progress: Progress = unreported
) -> EditedRoom:
    """Erased splats go first, so that nothing made here is coloured by them."""
    matrix = placing(edit.placement)
    path = [_moved(pose, matrix) for pose in path]
    kept = ~read_set(edit.erased, len(master))
    whole = master.take(kept).transformed(matrix)
    accepted = [prop for prop in edit.props if prop.status == "accepted"]
    members = [read_set(prop.splats, len(master))[kept] for prop in accepted]
    cover = edit.cover and _moved(edit.cover, matrix)
    if not accepted:
        return EditedRoom(whole, [], path, cover)

    larger = magnification(path)
    whole, large_path = scaled_splats(whole, larger), scaled_path(path, larger)
    props = []
    for prop, own in zip(accepted, members, strict=True):
        footprint = footprint_of(whole.take(own))
        skinned = scaled_splats(with_skin(whole.take(own), footprint, large_path), 1 / larger)
        first, second = (FloorPoint(x=x, z=z) for x, z in (footprint.ends / larger).round(4))
        play = PlayProp(
            id=prop.id,
            spine=(first, second),
            radius=round(footprint.radius / larger, 4),
            height=round(footprint.height / larger, 4),
            kilograms=prop.kilograms,
        )
        props.append(_shattered(prop, skinned, play))
        progress(0.4 * len(props) / len(accepted))
    emptied = mend(whole, members, large_path)
    return EditedRoom(scaled_splats(emptied, 1 / larger), props, path, cover)


def _shattered(prop: EditProp, splats: Splats, play: PlayProp) -> Prop:
    colour = vector(np.average(splats.colours.clip(0, 1), 0, splats.opacities + 1e-6).astype(float))
    splats, shards = shatter(splats)
    return Prop(splats, play, LookProp(id=prop.id, name=prop.name, colour=colour, shards=shards))


def _moved(pose: CapturePose, matrix: Array) -> CapturePose:
    forward = matrix[:3, :3] @ pose.forward
    return pose.model_copy(
        update={
            "position": vector(matrix[:3] @ (*pose.position, 1)),
            "forward": vector(forward / np.linalg.norm(forward)),
        }
    )

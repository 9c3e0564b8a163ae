"""From any GLB of a person to one upright mesh with one texture."""

import re
from contextlib import suppress
from pathlib import Path

import numpy as np

from splat_fighter.progress import Progress, unreported
from splat_fighter.refusal import Refusal

from .blender import UNREADABLE, run_step
from .debris import Slab, find_debris, find_slab
from .environments import ToolError
from .model_files import unreadable
from .skeleton import Floats, Indices, Mask
from .surface import area_vectors
from .upright import not_a_person, upright

FEWEST_TRIANGLES = 40


def clean_up(
    model: Path,
    name: str,
    height: float | None,
    scratch: Path,
    surface: Path,
    progress: Progress = unreported,
) -> None:
    """Writes a `Surface`. Without `height`, the model is a person alone, and in body space."""
    scene, shape, plan = (scratch / it for it in ("scene.blend", "shape.npz", "plan.npz"))
    try:
        run_step("gather", model, scene, shape)
    except ToolError as error:
        if error.status != UNREADABLE:
            raise
        reason = re.sub(r"^Error: |\S*/\S*/", "", error.last_words)
        raise unreadable(name, f"cannot be opened. Blender says: {reason}") from None
    progress(0.15)
    with np.load(shape) as file:
        positions, is_debris = file["positions"], file["is_clear"]
        triangles = file["triangles"][~is_debris]

    transform, slab = np.eye(4), None
    if height is not None:
        if not np.isfinite(positions).all():
            raise unreadable(name, "has vertices that are not numbers")
        if area_vectors(positions, triangles).any(axis=1).sum() < FEWEST_TRIANGLES:
            raise not_a_person(name)
        transform, slab, is_debris[~is_debris] = _plan(name, positions, triangles, height)
    progress(0.5)
    np.savez(plan, transform=transform, is_debris=is_debris, is_on_slab=slab is not None)
    run_step("tidy", scene, plan, surface)


def _plan(
    name: str, positions: Floats, triangles: Indices, height: float
) -> tuple[Floats, Slab | None, Mask]:
    def on(slab: Slab | None) -> tuple[Floats, Slab | None, Mask]:
        is_debris, figures = find_debris(positions, triangles, slab)
        if figures > 1:
            raise not_a_person(name)
        return upright(name, positions, triangles[~is_debris], slab, height), slab, is_debris

    if slab := find_slab(positions, triangles):
        # With nobody standing on it, it may be the brim of a hat.
        with suppress(Refusal):
            return on(slab)
    return on(None)

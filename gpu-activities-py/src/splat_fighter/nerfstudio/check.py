"""`python -m splat_fighter.nerfstudio.check`: compiles the kernels, and trains a tiny scene.

What passes here has used every part that a room needs, on the card itself.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from splat_fighter.capture import Camera, Capture, View
from splat_fighter.splats import Splats
from splat_fighter.training import TrainingOptions, render
from splat_fighter.training.preview import write_preview

from .backend import train_in_detail
from .process import TrainingFailed

_SPLATS, _VIEWS, _SIDE, _STEPS = 300, 6, 64, 300


def check(folder: Path) -> None:
    """Grey splats must learn the colours of those that were photographed."""
    random = np.random.default_rng(0)
    positions = random.uniform(-1, 1, (_SPLATS, 3))
    colours = ((positions + 1) / 2).astype(np.float32)
    truth, start = _balls(positions, colours), _balls(positions, np.full_like(colours, 0.5))
    views = []
    for index, x in enumerate(np.linspace(-0.5, 0.5, _VIEWS)):
        camera = Camera.looking_at((x, 0, 3), (0, 0, 0), (0, 1, 0), 25, _SIDE, _SIDE)
        views.append(View(camera, folder / f"{index}.jpg", index, np.arange(_SPLATS)))
        write_preview(views[-1].image, render(truth, camera))
    options = TrainingOptions(splat_cap=2 * _SPLATS, steps=_STEPS, start=start)
    trained = train_in_detail(Capture(views, positions, colours), options).splats

    def error(splats: Splats) -> float:
        return float(np.abs(render(splats, camera) - render(truth, camera)).mean())

    if not error(trained) < error(start) / 2:
        raise TrainingFailed("nerfstudio ran, but what it trained is unlike the pictures.")


def _balls(positions: np.ndarray, colours: np.ndarray) -> Splats:
    return Splats(
        positions=positions,
        log_scales=np.full((_SPLATS, 3), -1.8, np.float32),
        rotations=np.tile(np.array([1, 0, 0, 0], np.float32), (_SPLATS, 1)),
        opacity_logits=np.full(_SPLATS, 2, np.float32),
        colours=colours,
    )


if __name__ == "__main__":
    with TemporaryDirectory(prefix="splat-fighter-") as scratch:
        try:
            check(Path(scratch))
        except TrainingFailed as failure:
            sys.exit("\n".join([*getattr(failure, "__notes__", []), str(failure)]))

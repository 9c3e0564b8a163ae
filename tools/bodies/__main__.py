"""Remakes public/fighters/*.glb, or with `--mannequin` the body that photos are fitted with."""

import sys
from pathlib import Path

from . import boxer, grappler, kicker
from .figure import build_figure
from .glb import write_glb
from .mannequin import write_mannequin

FOLDER = Path(__file__).parents[2] / "public" / "fighters"
FIGHTERS = {
    "boxer": (boxer.PHYSIQUE, boxer.dress),
    "kicker": (kicker.PHYSIQUE, kicker.dress),
    "grappler": (grappler.PHYSIQUE, grappler.dress),
}


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, (physique, dress) in FIGHTERS.items():
        figure = build_figure(physique)
        parts = dress(figure)
        size = (FOLDER / f"{name}.glb").write_bytes(write_glb(name, figure.joints, parts))
        triangles = sum(len(mesh.triangles) for _, mesh in parts)
        print(f"{name}.glb: {triangles:,} triangles, {size:,} bytes")


if "--mannequin" in sys.argv:
    write_mannequin()
else:
    main()

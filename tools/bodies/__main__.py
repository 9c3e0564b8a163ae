"""Remakes public/fighters/*.glb. Run it from the repository's root."""

from pathlib import Path

from . import boxer, grappler, kicker
from .figure import build_figure
from .glb import write_glb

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


main()

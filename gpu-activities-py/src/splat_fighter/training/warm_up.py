"""`python -m splat_fighter.training.warm_up` compiles the kernels into Numba's disk cache."""

import numpy as np

from splat_fighter.capture import Camera

from .crew import Crew
from .kernels.layout import TILE
from .rasteriser import Rasteriser
from .schedule import rules_at
from .table import blank_table, learner_of


def warm_up() -> None:
    """Takes one step on nothing, which compiles each kernel or loads it from the cache."""
    learner = learner_of(blank_table(0))
    camera = Camera.looking_at((0, 0, 0), (0, 0, 1), (0, -1, 0), 60, TILE, TILE)
    with Crew(1) as crew:
        rasteriser = Rasteriser(crew)
        drawing = rasteriser.draw(learner.table, camera, (0, 0, 0), near=1)
        photo = np.zeros((3, TILE, TILE), np.uint8)
        comparison = rasteriser.compare(drawing, photo, np.ones(3, np.float32), thinness=0)
        rasteriser.descend(drawing, comparison.gradient, learner, rules_at(0))


if __name__ == "__main__":
    warm_up()

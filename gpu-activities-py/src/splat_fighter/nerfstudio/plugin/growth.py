"""splatfacto's way of adding splats, under a cap. nerfstudio 1.1.5 has none of its own."""

from dataclasses import dataclass
from typing import Any

import torch
from gsplat.strategy import DefaultStrategy

MOST_GROWTH = 0.3
"""The share of the splats that one refinement may add."""


@dataclass
class CappedStrategy(DefaultStrategy):
    cap: int = 0

    def _grow_gs(self, params: Any, optimizers: Any, state: dict[str, Any], step: int) -> Any:
        """Only the most strained splats keep their claim to grow, as many as there is room for.

        Each then adds exactly one splat, provided that splitting by size on the screen is off.
        """
        strains = state["grad2d"] / state["count"].clamp_min(1)
        room = max(0, min(self.cap - len(strains), round(MOST_GROWTH * len(strains))))
        state["grad2d"][torch.argsort(strains, descending=True)[room:]] = 0
        return super()._grow_gs(params, optimizers, state, step)

"""splatfacto, going on from given splats: capped, without view-dependent colour, and solid."""

import math
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import torch
from nerfstudio.cameras.cameras import Cameras
from nerfstudio.models.splatfacto import SplatfactoModel, SplatfactoModelConfig
from numpy.typing import NDArray
from pytorch_msssim import SSIM
from torch import Tensor

from splat_fighter.splats import Splats

from .drawing import draw
from .exposure import fit_gains
from .growth import CappedStrategy
from .solidity import bend_loss, limit_shapes, thickness_loss

LOGIT_LIMIT = 6.0
_PREVIEW_BACKGROUND = (0.06, 0.06, 0.08)


@dataclass
class ArenaModelConfig(SplatfactoModelConfig):
    _target: type = field(default_factory=lambda: ArenaModel)
    splat_cap: int = 100_000
    """No step ever has more splats than this."""
    steps: int = 2000
    """Over which the weights below change."""
    thinness: tuple[float, float] = (0.004, 0.04)
    """The weight of the thickness loss, at the first step and at the last."""
    flatness: float = 0.05
    """The weight of the loss on bends."""
    fade: float = 0.001
    """Opacity logits lost at each sighting, at first. What no photo needs fades, and is removed."""
    sh_degree: int = 0
    cull_alpha_thresh: float = 0.02
    densify_grad_thresh: float = 0.0003
    densify_size_thresh: float = 0.002


class ArenaModel(SplatfactoModel):
    config: ArenaModelConfig

    def populate_modules(self) -> None:
        """In place of splatfacto's, which downloads a network for a metric that is never taken."""
        config = self.config
        self.step = 0
        self.ssim = SSIM(data_range=1.0, channel=3)
        self.camera_optimizer = config.camera_optimizer.setup(
            num_cameras=self.num_train_data, device="cpu"
        )
        self.register_buffer("log_gaps", torch.zeros(self.num_train_data, 3))
        self.strategy = CappedStrategy(
            cap=config.splat_cap,
            prune_opa=config.cull_alpha_thresh,
            grow_grad2d=config.densify_grad_thresh,
            grow_scale3d=config.densify_size_thresh,
            refine_start_iter=0,
            refine_stop_iter=config.stop_split_at,
            refine_every=config.refine_every,
            # Never: it would undo the start, and fading does its work.
            reset_every=config.steps + 1,
            absgrad=True,
            revised_opacity=True,
        )
        self.strategy_state = self.strategy.initialize_state()

    def adopt(self, splats: Splats) -> None:
        arrays = {
            "means": splats.positions,
            "scales": splats.log_scales,
            "quats": splats.rotations / np.linalg.norm(splats.rotations, axis=1, keepdims=True),
            "opacities": splats.opacity_logits[:, None],
        }
        tensors = {name: torch.tensor(array) for name, array in arrays.items()}
        tensors["features_dc"] = torch.tensor(splats.colours).logit(eps=0.01)
        self.gauss_params = torch.nn.ParameterDict(tensors).to(self.device)

    def splats(self) -> Splats:
        """Without those that have faded away or are not finite."""
        columns = [self.means, self.scales, self.quats, self.opacities[:, 0], self.colors]
        kept = torch.column_stack(columns).isfinite().all(dim=1)
        kept &= self.opacities[:, 0].sigmoid() > self.config.cull_alpha_thresh
        splats = [column[kept].detach().cpu().numpy() for column in columns]
        splats[2] /= np.linalg.norm(splats[2], axis=1, keepdims=True)
        return Splats(*splats)

    def picture(self, camera: Cameras, long_side: int) -> NDArray[np.uint8]:
        with torch.no_grad():
            zoom = long_side / max(int(camera.width), int(camera.height))
            drawing = draw(self.gauss_params, camera, zoom)
            behind = (1 - drawing.alpha[..., None]) * drawing.alpha.new_tensor(_PREVIEW_BACKGROUND)
            return np.asarray((255 * (drawing.colour + behind)).round().byte().cpu())

    def get_gaussian_param_groups(self) -> dict[str, list[Tensor]]:
        return {name: [parameter] for name, parameter in self.gauss_params.items()}

    def get_outputs(self, camera: Cameras) -> dict[str, Any]:
        self.drawing = draw(self.gauss_params, camera, 1 / self._get_downscale_factor())
        self.info = self.drawing.info
        self.strategy.step_pre_backward(
            self.gauss_params, self.optimizers, self.strategy_state, self.step, self.info
        )
        return {"background": self._get_background_color(), "view": camera.metadata["cam_idx"]}

    def get_metrics_dict(self, outputs: dict[str, Any], batch: dict[str, Any]) -> dict[str, Any]:
        return {}

    def get_loss_dict(
        self, outputs: dict[str, Any], batch: dict[str, Any], metrics_dict: Any = None
    ) -> dict[str, Tensor]:
        drawing, photo = self.drawing, self.get_gt_img(batch["image"])
        gains = fit_gains(self.log_gaps, outputs["view"], drawing, photo)
        rgb = gains * drawing.colour + (1 - drawing.alpha[..., None]) * outputs["background"]
        first, last = self.config.thinness
        return {
            **super().get_loss_dict({**outputs, "rgb": rgb}, batch, metrics_dict),
            "thickness": first * math.pow(last / first, self._done) * thickness_loss(drawing),
            "bends": self.config.flatness * bend_loss(drawing, photo),
        }

    def step_post_backward(self, step: int) -> None:
        with torch.no_grad():
            limit_shapes(self.scales, self.drawing.depths)
            fading = self.config.fade * (1 - self._done) * self.drawing.depths.isfinite()
            self.opacities.sub_(fading[:, None]).clamp_(-LOGIT_LIMIT, LOGIT_LIMIT)
        # At step 0 the strategy would reset the opacities, whatever its interval.
        if step > 0:
            super().step_post_backward(step)

    @property
    def _done(self) -> float:
        return self.step / self.config.steps

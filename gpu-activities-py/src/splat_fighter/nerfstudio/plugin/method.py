"""The method's defaults. What depends on the capture or the quality is on the command line."""

from dataclasses import dataclass

from nerfstudio.configs.base_config import LocalWriterConfig, LoggingConfig
from nerfstudio.data.datamanagers.full_images_datamanager import FullImageDatamanagerConfig
from nerfstudio.engine.optimizers import AdamOptimizerConfig
from nerfstudio.engine.schedulers import ExponentialDecaySchedulerConfig
from nerfstudio.pipelines.base_pipeline import VanillaPipelineConfig
from nerfstudio.plugins.types import MethodSpecification

from ..installation import METHOD
from .model import ArenaModelConfig
from .trainer import ArenaTrainerConfig

RATES = {
    "means": (2e-4, 4e-6),
    "scales": (8e-3, 3e-3),
    "quats": (3e-3, 1e-3),
    "opacities": (4e-2, 2e-2),
    "features_dc": (1e-2, 2e-3),
}
"""At the first step and at the last. A length of 1 is the usual distance to what was filmed."""


@dataclass
class FusedAdamConfig(AdamOptimizerConfig):
    fused: bool = True
    """One kernel for each parameter: a step's time goes mostly on launching kernels."""


SPECIFICATION = MethodSpecification(
    description="splatfacto for Splat Fighter: capped, and made to be seen from off the path.",
    config=ArenaTrainerConfig(
        method_name=METHOD,
        pipeline=VanillaPipelineConfig(
            datamanager=FullImageDatamanagerConfig(cache_images_type="uint8"),
            model=ArenaModelConfig(),
        ),
        optimizers={
            name: {
                "optimizer": FusedAdamConfig(lr=first, eps=1e-15),
                "scheduler": ExponentialDecaySchedulerConfig(lr_final=last),
            }
            for name, (first, last) in RATES.items()
        },
        steps_per_save=0,
        steps_per_eval_batch=0,
        steps_per_eval_image=0,
        steps_per_eval_all_images=0,
        # One must be chosen, and this one only writes a file. The others open ports or upload.
        vis="tensorboard",
        logging=LoggingConfig(
            steps_per_log=1000, local_writer=LocalWriterConfig(enable=False), profiler="none"
        ),
    ),
)

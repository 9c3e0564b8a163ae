"""nerfstudio's trainer, between the back end's start and result, with reports and a preview."""

import math
import time
from dataclasses import dataclass, field
from pathlib import Path

from nerfstudio.engine.callbacks import TrainingCallback, TrainingCallbackLocation
from nerfstudio.engine.optimizers import Optimizers
from nerfstudio.engine.trainer import Trainer, TrainerConfig
from PIL import Image

from splat_fighter.splats import read_ply, write_ply

from ..axes import similarity_of
from ..protocol import RESULT, Report, write_report

REPORT_STEPS = 10
PREVIEW_SECONDS = 3.0
_PREVIEW_QUALITY = 85


@dataclass
class ArenaTrainerConfig(TrainerConfig):
    _target: type = field(default_factory=lambda: ArenaTrainer)
    start: Path = Path("start.ply")
    """Splats in the data set's own space, to go on from."""
    preview: Path | None = None
    """A JPEG to replace every few seconds."""
    preview_view: int = 0
    """The index of the picture whose camera it takes."""
    preview_side: int = 640
    """Pixels on its long side."""


class ArenaTrainer(Trainer):
    config: ArenaTrainerConfig
    _most_splats = 0
    _previewed_at = -math.inf

    def setup_optimizers(self) -> Optimizers:
        """The last moment for replacing the splats, and the first when the axes are known."""
        parsed = self.pipeline.datamanager.train_dataparser_outputs
        inwards = similarity_of(parsed.dataparser_transform.numpy(), parsed.dataparser_scale)
        self.pipeline.model.adopt(read_ply(self.config.start).transformed(inwards))
        for group in self.config.optimizers.values():
            group["scheduler"].max_steps = self.config.max_num_iterations
        return super().setup_optimizers()

    def train(self) -> None:
        after_each_step = [TrainingCallbackLocation.AFTER_TRAIN_ITERATION]
        self.callbacks.append(TrainingCallback(after_each_step, self._report))
        super().train()

    def save_checkpoint(self, step: int) -> None:
        """Called once, at the end. nerfstudio cannot resume splats, so only they are kept."""
        write_ply(self.base_dir / RESULT, self.pipeline.model.splats())

    def _report(self, step: int) -> None:
        self._most_splats = max(self._most_splats, self.pipeline.model.num_points)
        is_last = step + 1 == self.config.max_num_iterations
        is_due = is_last or time.monotonic() - self._previewed_at >= PREVIEW_SECONDS
        if self.config.preview is not None and is_due:
            self._write_preview(self.config.preview)
        if is_last or step % REPORT_STEPS == 0:
            print(write_report(Report(step + 1, self._most_splats)), flush=True)

    def _write_preview(self, path: Path) -> None:
        view = self.config.preview_view
        camera = self.pipeline.datamanager.train_dataset.cameras[view : view + 1]
        picture = self.pipeline.model.picture(camera.to(self.device), self.config.preview_side)
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_name(f"{path.name}.partial")
        Image.fromarray(picture).save(partial, "JPEG", quality=_PREVIEW_QUALITY)
        partial.replace(path)
        self._previewed_at = time.monotonic()

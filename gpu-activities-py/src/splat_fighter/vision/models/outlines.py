"""From boxes to masks, with SAM 2."""

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import Sam2Config, Sam2Model

from .device import DEVICE, IMAGENET, Picture, has_gpu, masks_of, square

SIDE = 1024 if has_gpu() else 768
"""It was trained at 1024. Furniture is large, and a CPU is twice as fast at this size."""
STRIDES = (4, 8, 16)
PROMPTS_AT_ONCE = 8


class Model:
    def __init__(self, folder: str) -> None:
        config = Sam2Config.from_pretrained(folder)
        config.prompt_encoder_config.image_size = SIDE
        config.vision_config.backbone_feature_sizes = [[SIDE // stride] * 2 for stride in STRIDES]
        model = Sam2Model.from_pretrained(folder, config=config, use_safetensors=True)
        self._model = model.eval().to(DEVICE)
        self._embeddings: dict[int, list[torch.Tensor]] = {}

    def outline(
        self,
        number: int,
        picture: Picture,
        boxes: NDArray[np.float32],
        hints: NDArray[np.float32] | None,
        shape: tuple[int, int],
    ) -> NDArray[np.bool_]:
        """(boxes, *shape). What it makes of a picture is remembered by the picture's `number`."""
        prompts = {"input_boxes": torch.from_numpy(boxes * SIDE).float()}
        if hints is not None:
            prompts["input_points"] = torch.from_numpy(hints * SIDE).float()
            prompts["input_labels"] = torch.tensor([[1, 0]] * len(hints))
        with torch.inference_mode():
            if number not in self._embeddings:
                pixels = square(picture, SIDE, *IMAGENET)
                self._embeddings[number] = self._model.get_image_embeddings(pixels)
            logits = [
                self._model(
                    image_embeddings=self._embeddings[number],
                    multimask_output=False,
                    **{
                        name: values[None, start : start + PROMPTS_AT_ONCE].to(DEVICE)
                        for name, values in prompts.items()
                    },
                ).pred_masks[0]
                for start in range(0, len(boxes), PROMPTS_AT_ONCE)
            ]
            return masks_of(torch.cat(logits), shape)[:, 0]

"""Depth Anything with a metric head."""

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import AutoModelForDepthEstimation, DPTImageProcessorPil

from .device import DEVICE, Picture
from .hub import UnusableModelError


class Model:
    def __init__(self, folder: str) -> None:
        model = AutoModelForDepthEstimation.from_pretrained(folder, use_safetensors=True)
        if getattr(model.config, "depth_estimation_type", None) != "metric":
            raise UnusableModelError(f"{folder} is not a Depth Anything model that gives metres.")
        self._model = model.eval().to(DEVICE)
        self._processor = DPTImageProcessorPil.from_pretrained(folder)

    def estimate(self, picture: Picture) -> NDArray[np.float32]:
        with torch.inference_mode():
            outputs = self._model(**self._processor(images=picture, return_tensors="pt").to(DEVICE))
            (found,) = self._processor.post_process_depth_estimation(outputs, [picture.shape[:2]])
        return np.asarray(found["predicted_depth"].float().cpu().numpy())

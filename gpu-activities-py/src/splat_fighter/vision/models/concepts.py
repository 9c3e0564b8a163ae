"""From words straight to masks, with SAM 3."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import AutoTokenizer, Sam3Model

from .device import DEVICE, Picture, masks_of, square

HALVES = (0.5, 0.5, 0.5)
TEXT_TOKENS = 32
LEAST_SCORE = 0.4


class Model:
    def __init__(self, folder: str) -> None:
        self._model = Sam3Model.from_pretrained(folder, use_safetensors=True).eval().to(DEVICE)
        self._tokenizer = AutoTokenizer.from_pretrained(folder)
        self._side = self._model.vision_encoder.config.backbone_config.image_size
        self._texts: dict[str, dict[str, Any]] = {}

    def _text(self, concept: str) -> dict[str, Any]:
        if concept not in self._texts:
            tokens = self._tokenizer(
                concept,
                padding="max_length",
                max_length=TEXT_TOKENS,
                truncation=True,
                return_tensors="pt",
            ).to(DEVICE)
            features = self._model.get_text_features(
                tokens.input_ids, tokens.attention_mask, return_dict=True
            )
            self._texts[concept] = {
                "text_embeds": features,
                "attention_mask": tokens.attention_mask,
            }
        return self._texts[concept]

    def find(
        self, picture: Picture, concepts: Sequence[str], shape: tuple[int, int]
    ) -> list[tuple[str, float, NDArray[np.bool_]]]:
        """The picture is encoded once. Each concept is a pass of its own."""
        found: list[tuple[str, float, NDArray[np.bool_]]] = []
        with torch.inference_mode():
            vision = self._model.get_vision_features(square(picture, self._side, HALVES, HALVES))
            for concept in concepts:
                outputs = self._model(vision_embeds=vision, **self._text(concept))
                scores = outputs.pred_logits[0].sigmoid() * outputs.presence_logits[0].sigmoid()
                kept = scores > LEAST_SCORE
                if kept.any():
                    masks = masks_of(outputs.pred_masks[:, kept], shape)[0]
                    pairs = zip(scores[kept].tolist(), masks, strict=True)
                    found += [(concept, score, mask) for score, mask in pairs]
        return found

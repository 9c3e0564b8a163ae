"""From words to boxes: Grounding DINO for any word, or DETR for those of the COCO data set."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import (
    AutoConfig,
    AutoTokenizer,
    DetrImageProcessorPil,
    GroundingDinoForObjectDetection,
    GroundingDinoImageProcessorPil,
)

from .detr_weights import load_detr
from .device import DEVICE, Picture
from .hub import UnusableModelError

type Scored = tuple[torch.Tensor, torch.Tensor]
"""(queries, concepts) scores, and (queries, 4) boxes: centre and size, as shares of the picture."""

SIZE = {"shortest_edge": 480, "longest_edge": 800}
COCO_NAMES = {
    "armchair": "chair",
    "bag": "backpack",
    "desk": "dining table",
    "fridge": "refrigerator",
    "plant": "potted plant",
    "sofa": "couch",
    "table": "dining table",
    "television": "tv",
}


class _Detr:
    least_score = 0.5

    def __init__(self, folder: str) -> None:
        self._model = load_detr(folder).eval().to(DEVICE)
        self._processor = DetrImageProcessorPil(size=SIZE)

    def _label(self, concept: str) -> int | None:
        return {name: int(label) for label, name in self._model.config.id2label.items()}.get(
            COCO_NAMES.get(concept, concept)
        )

    def knows(self, concept: str) -> bool:
        return self._label(concept) is not None

    def score(self, picture: Picture, concepts: Sequence[str]) -> Scored:
        outputs = self._model(**self._processor(images=picture, return_tensors="pt").to(DEVICE))
        labels = [self._label(concept) for concept in concepts]
        return outputs.logits[0].softmax(-1)[:, labels], outputs.pred_boxes[0]


class _GroundingDino:
    least_score = 0.3

    def __init__(self, folder: str) -> None:
        self._model = GroundingDinoForObjectDetection.from_pretrained(folder, use_safetensors=True)
        self._model.eval().to(DEVICE)
        self._processor = GroundingDinoImageProcessorPil(size=SIZE)
        self._tokenizer = AutoTokenizer.from_pretrained(folder)

    def knows(self, concept: str) -> bool:
        return True

    def score(self, picture: Picture, concepts: Sequence[str]) -> Scored:
        """All concepts are one text. A concept scores as its best token does."""
        phrases = [f"{concept}. " for concept in concepts]
        text = self._tokenizer("".join(phrases).strip(), return_tensors="pt")
        pixels = self._processor(images=picture, return_tensors="pt")
        outputs = self._model(**text.to(DEVICE), **pixels.to(DEVICE))
        scores = outputs.logits[0].sigmoid()
        starts = np.cumsum([0, *map(len, phrases)]).tolist()
        best = [
            scores[:, text.char_to_token(start) : text.char_to_token(start + len(concept))].amax(1)
            for start, concept in zip(starts, concepts, strict=False)
        ]
        return torch.stack(best, dim=1), outputs.pred_boxes[0]


class Model:
    def __init__(self, folder: str) -> None:
        kind = AutoConfig.from_pretrained(folder).model_type
        if kind not in ("detr", "grounding-dino"):
            raise UnusableModelError(f"{folder} is neither Grounding DINO nor DETR.")
        self._detector = _Detr(folder) if kind == "detr" else _GroundingDino(folder)

    def known(self, concepts: Sequence[str]) -> list[str]:
        return [concept for concept in concepts if self._detector.knows(concept)]

    def find(
        self, picture: Picture, concepts: Sequence[str]
    ) -> list[tuple[str, float, NDArray[np.float32]]]:
        """Of known concepts. A box is left, top, right and bottom, as shares of the picture."""
        with torch.inference_mode():
            scores, boxes = (part.cpu().numpy() for part in self._detector.score(picture, concepts))
        corners = np.hstack([boxes[:, :2] - boxes[:, 2:] / 2, boxes[:, :2] + boxes[:, 2:] / 2])
        return [
            (concepts[row.argmax()], float(row.max()), box.clip(0, 1))
            for row, box in zip(scores, corners, strict=True)
            if row.max() > self._detector.least_score
        ]

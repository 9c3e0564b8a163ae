"""Names a thing from pictures of it, with a ResNet that was trained on ImageNet."""

from collections.abc import Sequence

import torch
from transformers import ResNetForImageClassification

from .device import DEVICE, IMAGENET, Picture, square

SIDE = 224
LEAST_SHARE = 0.15
IMAGENET_NAMES = {
    "bin": {"ashcan", "hamper", "bucket"},
    "box": {"carton", "crate"},
    "cabinet": {"chiffonier", "wardrobe", "file"},
    "guitar": {"banjo"},
    "lamp": {"lampshade"},
    "plant": {"flowerpot"},
    "shelf": {"bookcase", "bookshop", "library"},
    "sofa": {"couch"},
    "trunk": {"chest"},
}


class Model:
    def __init__(self, folder: str) -> None:
        model = ResNetForImageClassification.from_pretrained(folder, use_safetensors=True)
        self._model = model.eval().to(DEVICE)
        # "acoustic guitar" is a guitar, and "table lamp" no table.
        self._nouns = {
            int(label): {name.split()[-1].lower() for name in names.split(",")}
            for label, names in model.config.id2label.items()
        }

    def name(self, pictures: Sequence[Picture], concepts: Sequence[str]) -> str | None:
        pixels = torch.cat([square(picture, SIDE, *IMAGENET) for picture in pictures])
        with torch.inference_mode():
            shares = self._model(pixels).logits.softmax(-1).mean(0).tolist()

        def share_of(concept: str) -> float:
            words = {concept, *IMAGENET_NAMES.get(concept, ())}
            return float(sum(shares[n] for n, nouns in self._nouns.items() if nouns & words))

        best = max(concepts, key=share_of, default=None)
        return best if best and share_of(best) > LEAST_SHARE else None

"""`shaping MODEL SIDE=PICTURE...`, in Hunyuan3D's own environment."""

import os
import sys

import torch
from hy3dgen.shapegen import Hunyuan3DDiTFlowMatchingPipeline
from PIL import Image

from . import DONE

WEIGHTS, SUBFOLDER = "tencent/Hunyuan3D-2mv", "hunyuan3d-dit-v2-mv"
STEPS = 50
SEED = 1234
SAMPLING = 0.7
"""Of the time. The rest finds the surface."""


def shape(model: str, *pictures: str) -> None:
    has_gpu = torch.cuda.is_available()
    pipeline = Hunyuan3DDiTFlowMatchingPipeline.from_pretrained(
        WEIGHTS,
        subfolder=SUBFOLDER,
        device="cuda" if has_gpu else "cpu",
        dtype=torch.float16 if has_gpu else torch.float32,
    )
    paths = dict(picture.split("=", 1) for picture in pictures)
    (mesh,) = pipeline(
        image={side: Image.open(path) for side, path in paths.items()},
        num_inference_steps=STEPS,
        octree_resolution=int(os.environ.get("SPLAT_FIGHTER_HUNYUAN_CELLS", "380")),
        num_chunks=20_000,
        generator=torch.manual_seed(SEED),
        enable_pbar=False,
        callback=lambda step, *_: print(DONE, SAMPLING * (step + 1) / STEPS, flush=True),
        callback_steps=1,
    )
    if mesh is None:
        sys.exit("It found no surface.")
    mesh.export(model, file_type="glb")


if __name__ == "__main__":
    shape(*sys.argv[1:])

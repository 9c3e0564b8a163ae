"""`tiny_weights.py FOLDER`, in Hunyuan3D's environment: a checkpoint of its classes, but tiny."""

import sys
from pathlib import Path

import torch
import yaml
from hy3dgen.shapegen.pipelines import instantiate_from_config
from safetensors.torch import save_file


def part(target, **params):
    return {"target": f"hy3dgen.shapegen.{target}", "params": params}


dino = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2, "patch_size": 14}
encoder = {"type": "DinoImageEncoderMV", "kwargs": {"config": dino, "image_size": 56}}
sizes = {"in_channels": 8, "context_in_dim": 16, "hidden_size": 16, "num_heads": 2, "axes_dim": [8]}
config = {
    "model": part("models.Hunyuan3DDiT", depth=1, depth_single_blocks=1, **sizes),
    "vae": part(
        "models.ShapeVAE", num_latents=8, embed_dim=8, width=16, heads=2, num_decoder_layers=1
    ),
    "conditioner": part("models.SingleImageEncoder", main_image_encoder=encoder),
    "scheduler": part("schedulers.FlowMatchEulerDiscreteScheduler", num_train_timesteps=1000),
    "image_processor": part("preprocessors.MVImageProcessorV2", size=64, border_ratio=0.15),
}

torch.manual_seed(0)
folder = Path(sys.argv[1])
folder.mkdir(parents=True)
(folder / "config.yaml").write_text(yaml.safe_dump(config))
tensors = {
    f"{name}.{key}": value.contiguous()
    for name in ("model", "vae", "conditioner")
    for key, value in instantiate_from_config(config[name]).state_dict().items()
}
save_file(tensors, folder / "model.fp16.safetensors")

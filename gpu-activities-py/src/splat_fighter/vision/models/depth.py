"""Depth Anything with a metric head, on each picture."""

import sys

import numpy as np

from .hub import folder_of


def main(name: str, given: str, made: str) -> None:
    folder = folder_of(name)

    import torch
    from transformers import AutoModelForDepthEstimation, DPTImageProcessorPil

    model = AutoModelForDepthEstimation.from_pretrained(folder, use_safetensors=True).eval()
    if getattr(model.config, "depth_estimation_type", None) != "metric":
        sys.exit(f"{name} is not a Depth Anything model that gives metres.")
    processor = DPTImageProcessorPil.from_pretrained(folder)
    depths = []
    with np.load(given) as pictures, torch.inference_mode():
        for picture in pictures.values():
            outputs = model(**processor(images=picture, return_tensors="pt"))
            (found,) = processor.post_process_depth_estimation(outputs, [picture.shape[:2]])
            depths.append(found["predicted_depth"].float().numpy())
    np.savez(made, *depths)


if __name__ == "__main__":
    main(*sys.argv[1:])

# What runs pretrained models on an NVIDIA card. Python packages, PyTorch included: vision-gpu.txt.
channels:
  - conda-forge
dependencies:
  - python=3.13
  - uv

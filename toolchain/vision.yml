# What runs pretrained models. PyTorch comes from here because PyPI's build brings gigabytes of CUDA.
# Python packages: vision.txt.
channels:
  - conda-forge
dependencies:
  - python=3.13
  - pytorch-cpu=2.14
  - numpy=2.5
  - uv

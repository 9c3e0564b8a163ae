# What makes the fighters. PyTorch comes from here because PyPI's build brings gigabytes of CUDA.
channels:
  - conda-forge
dependencies:
  - python=3.13
  - pytorch-cpu=2.14
  - numpy=2.5
  - scipy=1.18
  - pip
  - uv

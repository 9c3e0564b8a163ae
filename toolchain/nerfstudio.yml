# Training on an NVIDIA GPU. gsplat compiles its kernels on the machine, so it needs compilers for
# the CUDA that PyTorch was built with. Python packages: nerfstudio.txt, locked from nerfstudio.in.
channels:
  - conda-forge
dependencies:
  - python=3.12
  - uv
  - cuda-nvcc=13.0
  - cuda-cudart-dev=13.0
  - gxx=14

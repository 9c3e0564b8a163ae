# Hunyuan3D's multi-view model, on an NVIDIA card. Python packages: hunyuan.txt, locked from hunyuan.in.
channels:
  - conda-forge
dependencies:
  - python=3.12
  - uv
  # It imports OpenCV and MeshLab, which link these.
  - glib
  - libgl
  - libopengl

# What finds a person's joints and face. MediaPipe is in keypoints.txt, and needs this older Python.
channels:
  - conda-forge
dependencies:
  - python=3.12
  - uv

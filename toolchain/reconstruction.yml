# What turns a video into an arena. Python packages: gpu-activities-py/requirements.txt.
channels:
  - conda-forge
dependencies:
  - python=3.13
  - ffmpeg=9
  - uv

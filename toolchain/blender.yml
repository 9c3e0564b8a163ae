# What cleans up a fighter's mesh. Blender itself is in blender.txt, and needs exactly this Python.
channels:
  - conda-forge
dependencies:
  - python=3.13
  - uv

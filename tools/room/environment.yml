# What renders the built-in rooms. Blender itself is in requirements.txt. On Linux it takes the X11 and
# OpenGL libraries from the system, never from here: docs/built-in-rooms.md lists them.
channels:
  - conda-forge
dependencies:
  - python=3.13
  - ffmpeg=9
  - uv

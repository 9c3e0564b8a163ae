# blender.yml, with the libraries that Blender links on Linux even when it opens no window.
channels:
  - conda-forge
dependencies:
  - python=3.13
  - uv
  - libgl
  - libxkbcommon
  - xorg-libsm
  - xorg-libx11
  - xorg-libxfixes
  - xorg-libxi
  - xorg-libxrender

# For the test that compares JavaScript engines, on a Linux that has no Firefox.
channels:
  - conda-forge
dependencies:
  - firefox
  # The package leaves these to the system, but needs them even without a screen.
  - alsa-lib
  - gtk3

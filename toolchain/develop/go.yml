# Only to build the LiveKit server that the online tests play through.
channels:
  - conda-forge
dependencies:
  - go-nocgo=1.26

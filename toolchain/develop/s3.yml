# An S3 server, for the tests alone.
channels:
  - conda-forge
dependencies:
  - seaweedfs=4

# What the site needs. Installed first, so that the game is playable early.
channels:
  - conda-forge
dependencies:
  - nodejs=24
  - postgresql=18
  - temporalio-cli=1.7

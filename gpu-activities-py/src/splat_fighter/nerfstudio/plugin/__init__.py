"""The `splatfacto-arena` method. It runs in nerfstudio's environment, on Python 3.12."""

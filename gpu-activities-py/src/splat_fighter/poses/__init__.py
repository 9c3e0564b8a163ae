"""Where each frame was taken from, and through what lens."""

from splat_fighter.poses.evidence import PATH_PICTURE
from splat_fighter.poses.solve import BACKEND, solve_poses

__all__ = ["BACKEND", "PATH_PICTURE", "solve_poses"]

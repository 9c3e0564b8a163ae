"""Where each frame was taken from, and through what lens."""

from splat_fighter.poses.solve import BACKEND, solve_poses

__all__ = ["BACKEND", "solve_poses"]

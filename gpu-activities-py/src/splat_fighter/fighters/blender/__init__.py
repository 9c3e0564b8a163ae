"""Blender's steps. Each runs as a process in Blender's own environment, which has only NumPy."""

from pathlib import Path

from splat_fighter.fighters.environments import run_in

UNREADABLE = 65
"""The exit status for a file that Blender cannot import."""


def run_step(step: str, *paths: Path) -> None:
    run_in("Blender", "SPLAT_FIGHTER_BLENDER", f"{__package__}.{step}", paths)

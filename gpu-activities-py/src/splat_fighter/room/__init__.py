"""From trained splats to a place to fight in. docs/rooms.md describes each step."""

from .crop import crop_room
from .imported import level_splats
from .level import LevelledRoom, level_room
from .light import estimate_light
from .stage import find_stage
from .views import render_views

__all__ = [
    "LevelledRoom",
    "crop_room",
    "estimate_light",
    "find_stage",
    "level_room",
    "level_splats",
    "render_views",
]

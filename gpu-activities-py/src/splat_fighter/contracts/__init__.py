"""Python's side of `arena.ts`, `edit.ts`, `reconstruction.ts` and `scale.ts` in `contracts/`.

Those files explain the fields, and a test holds the two sides together. Names are snake_case
here and camelCase on the wire.
"""

from .activity import *  # noqa: F403
from .arena import *  # noqa: F403
from .base import *  # noqa: F403
from .fighter_activities import *  # noqa: F403
from .room_activities import *  # noqa: F403

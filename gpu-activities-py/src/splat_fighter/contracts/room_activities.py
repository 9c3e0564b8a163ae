"""The inputs and outputs of the stages that make an arena."""

from typing import Literal

from pydantic import (
    PositiveFloat,
    PositiveInt,
)

from .activity import ActivityInput, ActivityOutput, Key
from .arena import (
    ArenaLight,
    ArenaPlay,
    CapturePose,
    Coverage,
    FoundProp,
    LookProp,
    PlayProp,
    StageLayout,
    Transform,
)
from .base import Contract


class SelectFramesInput(ActivityInput):
    source: Key
    kind: Literal["video", "photos"]
    max_seconds: PositiveFloat
    max_photos: PositiveInt
    max_photo_bytes: PositiveInt
    max_photo_pixels: PositiveInt
    max_frames: PositiveInt
    long_side: PositiveInt


class SelectFramesOutput(ActivityOutput):
    frames: Key
    selected: int


class SolvePosesInput(ActivityInput):
    frames: Key


class SolvePosesOutput(ActivityOutput):
    capture: Key
    path_picture: Key
    registered: int
    backend: str


class CheckParallaxInput(ActivityInput):
    capture: Key


class CheckParallaxOutput(ActivityOutput):
    median_degrees: float
    notes: list[str]


class TrainSplatsInput(ActivityInput):
    capture: Key
    start: Key | None
    preview: Key
    splat_cap: PositiveInt
    long_side: PositiveInt
    cpu_seconds: PositiveFloat


class TrainSplatsOutput(ActivityOutput):
    splats: Key
    count: int
    backend: str


class LevelRoomInput(ActivityInput):
    capture: Key | None
    splats: Key


class LevelRoomOutput(ActivityOutput):
    master: Key
    transform: Transform
    capture_path: list[CapturePose]
    scale_source: str
    notes: list[str]


class PlaceSplatsInput(ActivityInput):
    splats: Key
    transform: Transform


class PlaceSplatsOutput(ActivityOutput):
    master: Key


class FilmedFrom(Contract):
    capture: Key
    transform: Transform


class FindPropsInput(ActivityInput):
    master: Key
    capture_path: list[CapturePose]
    filmed: FilmedFrom | None
    concepts: list[str]


class FindPropsOutput(ActivityOutput):
    suggestions: Key
    props: list[FoundProp]
    backend: str | None
    notes: list[str]


class EditRoomInput(ActivityInput):
    master: Key
    capture_path: list[CapturePose]
    edit: Key


class LiftedProps(Contract):
    splats: Key
    play: list[PlayProp]
    look: list[LookProp]


class EditRoomOutput(ActivityOutput):
    emptied: Key
    obstacles: Key
    props: LiftedProps | None
    capture_path: list[CapturePose]
    layout: StageLayout | None
    cover_pose: CapturePose | None


class FindStageInput(ActivityInput):
    master: Key
    capture_path: list[CapturePose]
    props: list[PlayProp]
    layout: StageLayout | None


class FindStageOutput(ActivityOutput):
    play: ArenaPlay
    light: ArenaLight


class CropRoomInput(ActivityInput):
    master: Key
    capture_path: list[CapturePose]
    play: ArenaPlay
    light: ArenaLight
    props: Key | None
    cover_pose: CapturePose | None
    splat_cap: PositiveInt


class CropRoomOutput(ActivityOutput):
    splats: Key
    count: int
    coverage: Coverage
    views: Key
    cover: Key
    measuring: Key

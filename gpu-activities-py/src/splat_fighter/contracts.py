"""Python's side of `arena.ts`, `reconstruction.ts` and `scale.ts` in `contracts/`.

Those files explain the fields, and a test holds the two sides together. Names are snake_case
here and camelCase on the wire.
"""

from typing import Annotated, Literal

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
)
from pydantic.alias_generators import to_camel

from splat_fighter.refusal import Cause

RECONSTRUCTION_QUEUE = "reconstruction"
REFUSAL_TYPE = "Refusal"
WORKER_NOTICE = "worker.json"
MEASURING_FILE = "views.json"
COVERAGE_CELLS = 48
MOST_DOUBT = 4.0

type Vector = tuple[float, float, float]
type Colour = tuple[float, float, float]
type Transform = Annotated[list[float], Field(min_length=16, max_length=16)]
type Key = Annotated[str, Field(min_length=1)]


class Contract(BaseModel):
    model_config = ConfigDict(
        alias_generator=to_camel,
        validate_by_name=True,
        serialize_by_alias=True,
        allow_inf_nan=False,
        frozen=True,
    )


class FloorPoint(Contract):
    x: float
    z: float


class Corner(FloorPoint):
    wall: bool
    """Whether the edge from this corner to the next is solid."""


type Ring = Annotated[list[Corner], Field(min_length=3)]


class Stage(Contract):
    outline: Ring
    holes: list[Ring]


class ArenaPlay(Contract):
    stage: Stage
    spawns: tuple[FloorPoint, FloorPoint]
    fighter_scale: float = Field(gt=0, le=1)


class ArenaLight(Contract):
    sky: Colour
    ground: Colour
    key: Colour
    key_direction: Vector
    backdrop: Colour


class CapturePose(Contract):
    source: float | str
    position: Vector
    forward: Vector
    field_of_view: tuple[float, float]


class Coverage(Contract):
    corner: FloorPoint
    across: FloorPoint
    down: FloorPoint
    height: PositiveFloat
    doubts: str = Field(min_length=4 * COVERAGE_CELLS**2, max_length=4 * COVERAGE_CELLS**2)


class SplatFile(Contract):
    file: str
    count: int = Field(ge=0)
    bytes: PositiveInt


class ArenaLook(Contract):
    splats: SplatFile
    cover: str
    light: ArenaLight
    capture_path: list[CapturePose]
    coverage: Coverage | None = None


class ArenaManifest(Contract):
    version: Literal[1]
    play: ArenaPlay
    look: ArenaLook


class MeasuringView(Contract):
    picture: str
    field_of_view: tuple[float, float]
    depths: list[list[NonNegativeInt]]


class MeasuringViews(Contract):
    views: list[MeasuringView]


class WorkerNotice(Contract):
    trains_on_gpu: bool


class RefusalDetail(Contract):
    cause: Cause
    message: str
    advice: str
    evidence: Key | None


class Heartbeat(Contract):
    fraction: float = Field(ge=0, le=1)


class ActivityInput(Contract):
    into: Key


class ActivityOutput(Contract):
    seconds: NonNegativeFloat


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


class RescaleRoomInput(ActivityInput):
    master: Key
    capture_path: list[CapturePose]
    factor: PositiveFloat


class RescaleRoomOutput(ActivityOutput):
    master: Key
    capture_path: list[CapturePose]


class FindStageInput(ActivityInput):
    master: Key
    capture_path: list[CapturePose]


class FindStageOutput(ActivityOutput):
    play: ArenaPlay
    light: ArenaLight


class CropRoomInput(ActivityInput):
    master: Key
    capture_path: list[CapturePose]
    play: ArenaPlay
    light: ArenaLight
    splat_cap: PositiveInt


class CropRoomOutput(ActivityOutput):
    splats: Key
    count: int
    coverage: Coverage
    views: Key
    cover: Key
    measuring: Key

"""Python's side of `arena.ts`, `edit.ts`, `reconstruction.ts` and `scale.ts` in `contracts/`.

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
SUGGESTIONS_FILE = "props.json"
COVERAGE_CELLS = 48
MOST_DOUBT = 4.0
MOST_PROPS = 16
HEAVIEST_THROWN = 20
HEAVIEST_PROP = 200

type Vector = tuple[float, float, float]
type Colour = tuple[float, float, float]
type Transform = Annotated[list[float], Field(min_length=16, max_length=16)]
type PropId = Annotated[str, Field(pattern=r"^[a-z0-9_]{1,48}$")]
type Kilograms = Annotated[int, Field(ge=1, le=HEAVIEST_PROP)]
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


class PlayProp(Contract):
    id: PropId
    spine: tuple[FloorPoint, FloorPoint]
    radius: PositiveFloat
    height: PositiveFloat
    kilograms: Kilograms


class StageLayout(Contract):
    stage: Stage
    spawns: tuple[FloorPoint, FloorPoint]
    fighter_scale: float = Field(gt=0, le=1)


class ArenaPlay(StageLayout):
    props: Annotated[list[PlayProp], Field(max_length=MOST_PROPS)] | None = None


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


class Shard(Contract):
    count: PositiveInt
    centre: Vector
    normal: Vector
    thickness: NonNegativeFloat


class LookProp(Contract):
    id: PropId
    name: str
    colour: Colour
    shards: list[Shard] = Field(min_length=1)


class ArenaLook(Contract):
    splats: SplatFile
    cover: str
    light: ArenaLight
    capture_path: list[CapturePose]
    coverage: Coverage | None = None
    props: Annotated[list[LookProp], Field(max_length=MOST_PROPS)] | None = None


class ArenaManifest(Contract):
    version: Literal[1]
    play: ArenaPlay
    look: ArenaLook


class EditProp(Contract):
    id: PropId
    name: str
    concept: str
    status: Literal["suggested", "accepted", "rejected"]
    kilograms: Kilograms
    splats: str


class Placement(Contract):
    scale: PositiveFloat
    tilt: tuple[float, float]
    floor: float


class ArenaEdit(Contract):
    version: Literal[1]
    props: list[EditProp]
    erased: str
    placement: Placement
    layout: StageLayout | None
    cover: CapturePose | None


class Suggestions(Contract):
    props: list[EditProp]


class FoundProp(Contract):
    id: PropId
    concept: str
    splats: int


class MeasuringView(Contract):
    picture: str
    field_of_view: tuple[float, float]
    depths: list[list[NonNegativeInt]]


class MeasuringViews(Contract):
    views: list[MeasuringView]


class WorkerNotice(Contract):
    trains_on_gpu: bool
    sculpts_on_gpu: bool = False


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


class NamedFile(Contract):
    key: Key
    name: str


class SortedView(NamedFile):
    degrees: int


class CheckUploadInput(ActivityInput):
    source: Key
    max_photos: PositiveInt
    max_photo_bytes: PositiveInt
    max_photo_pixels: PositiveInt
    max_model_bytes: PositiveInt
    max_triangles: PositiveInt


class CheckUploadOutput(ActivityOutput):
    photos: list[NamedFile]
    model: NamedFile | None
    is_compressed: bool


class CutOutPersonInput(ActivityInput):
    photos: list[NamedFile]


class CutOutPersonOutput(ActivityOutput):
    views: list[SortedView]
    fit: Key
    picture: Key


class SculptLikenessInput(ActivityInput):
    views: list[SortedView]


class FitLikenessInput(SculptLikenessInput):
    fit: Key
    height: PositiveFloat


class LikenessOutput(ActivityOutput):
    model: Key
    donor: Key | None
    overlaps: list[float]
    backend: str


class CleanUpModelInput(ActivityInput):
    model: NamedFile
    height: PositiveFloat | None


class CleanUpModelOutput(ActivityOutput):
    surface: Key


class RigFighterInput(ActivityInput):
    surface: Key
    donor: Key | None
    views: list[SortedView]


class RigFighterOutput(ActivityOutput):
    folder: Key
    model: Key
    picture: Key

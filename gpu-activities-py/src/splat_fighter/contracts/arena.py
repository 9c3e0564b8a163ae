"""The files of an arena: `arena.ts`, `edit.ts` and `scale.ts`."""

from typing import Annotated, Literal

from pydantic import (
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
)

from .base import Contract

MEASURING_FILE = "views.json"
SUGGESTIONS_FILE = "props.json"
COVERAGE_CELLS = 48
MOST_DOUBT = 4.0
MOST_PROPS = 16
MOST_STOPS = 30
MOST_PADS = 20
HEAVIEST_THROWN = 20
HEAVIEST_PROP = 200

type Vector = tuple[float, float, float]
type Colour = tuple[float, float, float]
type Transform = Annotated[list[float], Field(min_length=16, max_length=16)]
type PropId = Annotated[str, Field(pattern=r"^[a-z0-9_]{1,48}$")]
type Kilograms = Annotated[int, Field(ge=1, le=HEAVIEST_PROP)]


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


CourseMetres = Annotated[float, Field(ge=-1000, le=1000)]


class Stop(Contract):
    kind: Literal["checkpoint", "target"]
    x: CourseMetres
    z: CourseMetres


class Pad(Contract):
    kind: Literal["boost", "hazard"]
    x: CourseMetres
    z: CourseMetres


class Course(Contract):
    stops: list[Stop] = Field(min_length=1, max_length=MOST_STOPS)
    pads: list[Pad] = Field(max_length=MOST_PADS)


class PublishedPlay(ArenaPlay):
    course: Course | None = None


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


class SplatsEntry(Contract):
    file: str
    bytes: PositiveInt
    digest: str | None = None


class SplatFile(SplatsEntry):
    count: int = Field(ge=0)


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
    coarse: SplatsEntry | None = None
    cover: str
    light: ArenaLight
    capture_path: list[CapturePose]
    coverage: Coverage | None = None
    props: Annotated[list[LookProp], Field(max_length=MOST_PROPS)] | None = None


class ArenaManifest(Contract):
    version: Literal[1]
    play: PublishedPlay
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
    course: Course | None = None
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

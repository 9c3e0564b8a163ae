"""The inputs and outputs of the stages that make a fighter."""

from pydantic import (
    PositiveFloat,
    PositiveInt,
)

from .activity import (
    ActivityInput,
    ActivityOutput,
    Key,
)
from .base import Contract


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

"""A cloud of gaussian splats, and the one PLY layout that Python reads and writes."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.spatial.transform import Rotation
from scipy.special import expit

Floats = NDArray[np.float32]

# The constant spherical harmonic: a PLY holds f_dc = (colour - 0.5) / SH_DC.
SH_DC = 0.28209479177387814

_PLY_FIELDS = {
    "positions": ("x", "y", "z"),
    "colours": ("f_dc_0", "f_dc_1", "f_dc_2"),
    "opacity_logits": ("opacity",),
    "log_scales": ("scale_0", "scale_1", "scale_2"),
    "rotations": ("rot_0", "rot_1", "rot_2", "rot_3"),
}
_ROW_SHAPES = {
    "positions": (3,),
    "log_scales": (3,),
    "rotations": (4,),
    "opacity_logits": (),
    "colours": (3,),
}
_MAX_HEADER_BYTES = 16_384


@dataclass(frozen=True, eq=False)
class Splats:
    """Arrays of any float type are accepted, and kept as contiguous float32."""

    positions: Floats
    """(N, 3)"""
    log_scales: Floats
    """(N, 3) natural logarithms of the standard deviations along the splat's own axes."""
    rotations: Floats
    """(N, 4) quaternions, w first, from the splat's axes to the world's."""
    opacity_logits: Floats
    """(N,)"""
    colours: Floats
    """(N, 3) sRGB, 0 to 1."""

    def __post_init__(self) -> None:
        count = len(self.positions)
        for name, row_shape in _ROW_SHAPES.items():
            array = np.ascontiguousarray(getattr(self, name), np.float32)
            if array.shape != (count, *row_shape):
                raise ValueError(f"{name} has shape {array.shape}, not {(count, *row_shape)}")
            object.__setattr__(self, name, array)

    def __len__(self) -> int:
        return len(self.positions)

    @property
    def scales(self) -> Floats:
        return np.exp(self.log_scales)

    @property
    def opacities(self) -> Floats:
        return np.asarray(expit(self.opacity_logits), np.float32)

    def take(self, which: NDArray[np.integer[Any]] | NDArray[np.bool_]) -> "Splats":
        """The splats picked by an array of indices or by a mask."""
        return Splats(*(getattr(self, field.name)[which] for field in fields(self)))

    def transformed(self, similarity: ArrayLike) -> "Splats":
        """Moved by a 4x4 matrix that rotates, scales uniformly and translates column vectors."""
        matrix = np.asarray(similarity, np.float64)
        if matrix.shape != (4, 4):
            raise ValueError(f"A similarity is 4x4, not {matrix.shape}")
        linear = matrix[:3, :3]
        scale = float(np.cbrt(np.linalg.det(linear)))
        if scale <= 0 or not np.allclose(linear @ linear.T / scale**2, np.eye(3), atol=1e-3):
            raise ValueError("The matrix mirrors, shears or scales unevenly")
        w, x, y, z = Rotation.from_matrix(linear / scale).as_quat(scalar_first=True)
        left_product = np.array([[w, -x, -y, -z], [x, w, -z, y], [y, z, w, -x], [z, -y, x, w]])
        return Splats(
            positions=(self.positions @ linear.T + matrix[:3, 3]).astype(np.float32),
            log_scales=self.log_scales + np.float32(np.log(scale)),
            rotations=self.rotations @ left_product.T,
            opacity_logits=self.opacity_logits,
            colours=self.colours,
        )

    @staticmethod
    def concatenate(parts: Sequence["Splats"]) -> "Splats":
        names = [field.name for field in fields(Splats)]
        return Splats(*(np.concatenate([getattr(part, name) for part in parts]) for name in names))


def write_ply(path: Path, splats: Splats) -> None:
    """Binary little-endian PLY with the INRIA field names and no view-dependent colour."""
    columns = {name: getattr(splats, name) for name in _PLY_FIELDS}
    columns["colours"] = (splats.colours - 0.5) / SH_DC
    header = [
        "ply",
        "format binary_little_endian 1.0",
        f"element vertex {len(splats)}",
        *(f"property float {field}" for group in _PLY_FIELDS.values() for field in group),
        "end_header\n",
    ]
    with path.open("wb") as file:
        file.write("\n".join(header).encode("ascii"))
        np.column_stack(list(columns.values())).astype("<f4").tofile(file)


def read_ply(path: Path) -> Splats:
    """Reads the fields by name, and ignores any others, such as normals and `f_rest`."""
    with path.open("rb") as file:
        count, names = _read_header(file)
        missing = [field for group in _PLY_FIELDS.values() for field in group if field not in names]
        if missing:
            raise ValueError(f"The PLY holds no splats: it lacks {', '.join(missing)}")
        if path.stat().st_size - file.tell() < 4 * count * len(names):
            raise ValueError(f"The PLY ends before its {count} splats do")
        table = np.fromfile(file, "<f4", count * len(names)).reshape(count, len(names))
    columns = {
        name: table[:, [names.index(field) for field in group]]
        for name, group in _PLY_FIELDS.items()
    }
    columns["colours"] = columns["colours"] * SH_DC + 0.5
    columns["opacity_logits"] = columns["opacity_logits"][:, 0]
    return Splats(**columns)


def _read_header(file: BinaryIO) -> tuple[int, list[str]]:
    """The number of splats and their fields' names. Leaves the file at the first splat."""
    header, end, _ = file.read(_MAX_HEADER_BYTES).partition(b"end_header\n")
    if not header.startswith(b"ply\n") or not end:
        raise ValueError("The file is not a PLY")
    file.seek(len(header) + len(end))
    count: int | None = None
    names: list[str] = []
    for line in header.decode("ascii", "replace").splitlines()[1:]:
        match line.split():
            case ["format", "binary_little_endian", _] | ["comment", *_]:
                pass
            case ["element", "vertex", number] if number.isdigit():
                count = int(number)
            case ["property", "float" | "float32", name]:
                names.append(name)
            case _:
                raise ValueError(f"The PLY is not a binary table of float splats: '{line}'")
    if count is None:
        raise ValueError("The PLY holds no splats: it has no vertex element")
    return count, names

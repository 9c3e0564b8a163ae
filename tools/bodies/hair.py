"""Hair, sculpted as a cap that follows the scalp with tapering locks on top."""

import numpy as np
from scipy.spatial import KDTree

from .figure import Figure
from .mesh import Floats, Mesh, cut, ramp, unit
from .shapes import curve, strand

HAIRLINE = np.array(
    [
        [0, 0.066],
        [25, 0.066],
        [42, 0.06],
        [55, 0.03],
        [68, 0.0],
        [76, -0.012],
        [84, 0.016],
        [102, 0.018],
        [118, -0.02],
        [140, -0.056],
        [180, -0.064],
    ]
)
"""Degrees round the skull from the nose, and the hairline's height there above the eyes."""


def _direction(degrees_round: float, degrees_up: float) -> Floats:
    turn, rise = np.radians([degrees_round, degrees_up])
    return np.array([np.sin(turn) * np.cos(rise), np.sin(rise), np.cos(turn) * np.cos(rise)])


class Skull:
    """The head as seen from its middle, which is level with the eyes."""

    def __init__(self, figure: Figure) -> None:
        self.figure = figure
        points = figure.skin.positions
        crown = points[points[:, 1] > figure.eye[1] + 0.03]
        self.centre = np.array([0, figure.eye[1], (crown[:, 2].min() + crown[:, 2].max()) / 2])
        spokes = points - self.centre
        outward = np.sum(unit(spokes) * figure.skin.normals(), axis=1) > 0.5
        surface = spokes[outward & (spokes[:, 1] > -0.1) & (figure.regions["ears"] < 0.05)]
        self._reach = np.linalg.norm(surface, axis=1)
        self._directions = KDTree(unit(surface))

    def surface(self, directions: Floats, lift: Floats | float) -> Floats:
        """Points `lift` metres above the scalp."""
        distances, nearest = self._directions.query(unit(directions), k=5)
        reach = np.average(self._reach[nearest], axis=1, weights=1 / (distances + 0.02))
        return np.asarray(self.centre + unit(directions) * (reach + lift)[:, None])

    def scalp(self) -> Floats:
        """The pattern of where hair grows."""
        x, y, z = (self.figure.skin.positions - self.centre).T
        line = np.interp(np.degrees(np.abs(np.arctan2(x, z))), *HAIRLINE.T)
        return np.asarray(np.minimum(y - line, (0.3 - self.figure.regions["ears"]) * 0.1))

    def cap(self, pattern: Floats, thickness: float) -> Mesh:
        skin = self.figure.skin
        lift = 0.0008 + thickness * ramp(pattern, 0, 0.025)
        cap, _ = cut(skin.moved(skin.positions + skin.normals() * lift[:, None]), pattern)
        return cap.shaded(np.full(len(cap.positions), 0.5))

    def lock(self, path: Floats, widths: Floats, shade: float) -> Mesh:
        lock = strand("head", path, unit(path - self.centre), widths, 0.45, sides=4)
        return lock.shaded(np.repeat(np.linspace(0.6, 1, len(path)), 4) * shade)


def crop(skull: Skull, random: np.random.Generator) -> Mesh:
    """Short tufts on top, brushed up and forwards."""
    height = skull.figure.skin.positions[:, 1] - skull.centre[1]
    cap = skull.cap(np.minimum(skull.scalp(), height - 0.05), 0.007)
    locks = []
    for forward in np.linspace(-0.95, 0.72, 13):
        for side in np.linspace(-0.62, 0.62, 9):
            x, z = np.array([side, forward]) + random.normal(0, 0.025, 2)
            if x * x + z * z > 0.7:
                continue
            root = np.array([x, np.sqrt(1 - x * x - z * z), z])
            steps = np.linspace(0, 1, 5)
            sweep = np.array([-0.25 * x + random.normal(0, 0.05), 0.12, 0.26 - 0.2 * max(z, 0)])
            rise = (0.017 + 0.017 * max(z, 0)) * random.uniform(0.8, 1.2)
            path = skull.surface(root + steps[:, None] * sweep, rise * steps**0.8)
            widths = 0.014 * np.array([0.9, 1, 0.85, 0.5, 0.04])
            locks.append(skull.lock(path, widths, random.uniform(0.6, 1)))
    return Mesh.join([cap, *locks])


def ponytail(skull: Skull, random: np.random.Generator) -> tuple[Mesh, Mesh]:
    """Hair combed back to a high tail, with a strand loose at each temple; and the tail's tie."""
    gather = _direction(180, 38)
    steps = np.linspace(0, 1, 10)
    locks = []
    for degrees in np.linspace(-176, 176, 56):
        height = float(np.interp(abs(degrees), *HAIRLINE.T))
        rise = np.degrees(np.arcsin(max(height, 0.02 if abs(degrees) < 110 else -1) / 0.104))
        root = _direction(degrees, rise)
        swell = random.uniform(0.007, 0.012) * np.sin(np.pi * (0.9 * steps) ** 0.55)
        path = skull.surface(root + (gather - root) * steps[:, None], swell)
        widths = 0.0105 * np.array([0.35, 0.95, 1, 1, 1, 1, 0.9, 0.8, 0.6, 0.5])
        locks.append(skull.lock(path, widths, random.uniform(0.55, 1)))

    for side in (-1, 1):
        for turn, drop in ((50, -32), (57, -18)):
            way = [(8, 52), (turn * 0.55, 38), (turn * 0.92, 14), (turn + 3, drop)]
            directions = curve(np.array([_direction(side * a, b) for a, b in way]), 10)
            path = skull.surface(directions, 0.006 + 0.008 * np.sin(np.pi * steps**0.6))
            locks.append(skull.lock(path, 0.009 * np.sin(np.pi * (0.1 + 0.89 * steps)), 0.9))

    knot = skull.surface(gather[None], 0.004)[0]
    spine = np.array([[0, 0, 0], [0, 0.03, -0.05], [0, -0.03, -0.095], [0, -0.13, -0.09]])
    spine = curve(knot + np.vstack([spine, [0, -0.23, -0.075]]), 12)
    along = np.linspace(0, 1, 12)
    fullness = np.sin(np.pi * (0.03 + 0.96 * along) ** 0.7)
    for angle in np.linspace(0, 2 * np.pi, 11, endpoint=False):
        spread = np.array([np.cos(angle), 0.5 * np.sin(angle), np.sin(angle)])
        path = spine + spread * (0.02 * fullness + 0.012 * along**2)[:, None]
        path[:, 1] += along**2 * random.uniform(0, 0.05)
        tress = strand("head", path, np.array([1.0, 0, 0]), 0.017 * fullness, 0.9, sides=5)
        locks.append(tress.shaded(np.full(len(tress.positions), random.uniform(0.55, 1))))

    tie_path = knot + np.linspace(0.004, 0.026, 4)[:, None] * gather
    tie_widths = np.array([0.014, 0.023, 0.023, 0.014])
    tie = strand("head", tie_path, np.array([1.0, 0, 0]), tie_widths, 1, sides=10)
    return Mesh.join([skull.cap(skull.scalp(), 0.005), *locks]), tie

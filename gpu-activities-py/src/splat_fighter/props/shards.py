"""Cuts a prop into the chunks that it falls apart into."""

import warnings

import numpy as np
from scipy.cluster.vq import kmeans2

from splat_fighter.contracts import Shard
from splat_fighter.room.space import vector
from splat_fighter.splats import Splats

from .voxels import one_per_cell

SHARD_SIZE = 0.22
"""Metres, about."""
FEWEST, MOST = 6, 24
CELL = 0.03


def shatter(prop: Splats) -> tuple[Splats, list[Shard]]:
    """The prop's splats, shard after shard."""
    positions = prop.positions.astype(np.float64)
    # By surface, not by splats, of which a busy pattern has many.
    sample = positions[one_per_cell(positions, CELL)]
    count = int(np.clip(len(one_per_cell(positions, SHARD_SIZE)) // 2, FEWEST, MOST))
    with warnings.catch_warnings(action="ignore"):  # of clusters that end up empty
        seeds, _ = kmeans2(sample, min(count, len(sample)), minit="points", rng=0)
    labels = np.linalg.norm(positions[:, None] - seeds, axis=2).argmin(axis=1)
    shards = []
    for label in np.unique(labels):
        points = positions[labels == label]
        centre = points.mean(axis=0)
        normal = np.linalg.eigh((points - centre).T @ (points - centre))[1][:, 0]
        thickness = float(np.percentile(np.abs((points - centre) @ normal), 90))
        shards.append(
            Shard(
                count=len(points),
                centre=vector(centre),
                normal=vector(normal),
                thickness=round(thickness, 4),
            )
        )
    return prop.take(np.argsort(labels, kind="stable")), shards

"""Sets of a master's splats as text. `game/edit/splat-set.ts` is the other side."""

import base64

import numpy as np

from splat_fighter.room.space import Mask

_MORE, _BITS = 0x80, 7
_LONGEST = 4
"""Bytes of one run."""


def write_set(members: Mask) -> str:
    """Base64 of LEB128 run lengths: splats to skip, splats to take, and so on."""
    edges = np.flatnonzero(np.diff(members, prepend=False, append=False))
    runs = np.diff(edges, prepend=0)[:, None] >> _BITS * np.arange(_LONGEST + 1)
    codes = runs[:, :-1] & _MORE - 1 | (runs[:, 1:] > 0) * _MORE
    is_used = (runs[:, :-1] > 0) | (np.arange(_LONGEST) == 0)
    return base64.b64encode(codes[is_used].astype(np.uint8).tobytes()).decode()


def read_set(text: str, count: int) -> Mask:
    codes = np.frombuffer(base64.b64decode(text, validate=True), np.uint8).astype(np.int64)
    ends = np.flatnonzero(codes < _MORE)
    run_of = np.searchsorted(ends, np.arange(len(codes)))
    place = np.arange(len(codes)) - np.append(0, ends + 1)[run_of]
    if len(ends) % 2 or (run_of == len(ends)).any() or (place >= _LONGEST).any():
        raise ValueError("The set of splats is damaged")
    runs = np.bincount(run_of, (codes & _MORE - 1) << _BITS * place).astype(np.int64)
    if runs.sum() > count:
        raise ValueError(f"The set reaches past the room's {count} splats")
    members = np.repeat(np.arange(len(runs)) % 2 == 1, runs)
    return np.pad(members, (0, count - len(members)))

"""The real hy3dgen runs the real call, with a tiny random model in place of the weights."""

import os
import subprocess
from pathlib import Path

from sitter import photograph, save

from splat_fighter.fighters import hunyuan
from splat_fighter.fighters.model_files import check_model


def test_three_views_become_a_mesh(tmp_path, monkeypatch):
    folder = os.environ[hunyuan.VARIABLE]
    weights = tmp_path / "tencent/Hunyuan3D-2mv/hunyuan3d-dit-v2-mv"
    subprocess.run(
        [f"{folder}/bin/python", Path(__file__).with_name("tiny_weights.py"), weights],
        env=os.environ | {"LD_LIBRARY_PATH": f"{folder}/lib"},
        check=True,
    )
    monkeypatch.setenv("HY3DGEN_MODELS", str(tmp_path))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("SPLAT_FIGHTER_HUNYUAN_CELLS", "24")
    photos = [(save(tmp_path / f"{it}.png", photograph(it)), it) for it in (0, 180, 270)]
    fractions = []
    hunyuan.sculpt(hunyuan.sides_of(photos), tmp_path / "model.glb", fractions.append)
    assert len(fractions) == 50
    assert check_model(tmp_path / "model.glb", 10**7, 10**6) is False
    assert (tmp_path / "model.glb").stat().st_size > 1000

"""The fast kernels against their plain twins."""

import os
import platform
import subprocess
import sys

import numpy as np
import pytest

from splat_fighter.capture import Camera
from splat_fighter.splats import Splats
from splat_fighter.training import reference, relief, render, render_layers
from splat_fighter.training.crew import Crew
from splat_fighter.training.kernels import blending, descent, layout
from splat_fighter.training.rasteriser import FAINTEST, Rasteriser
from splat_fighter.training.table import learner_of, table_of

BACKGROUND = (0.2, 0.7, 0.4)
NEAR = 0.2
PARAMETERS = {
    "position": layout.POSITION,
    "scale": layout.LOG_SCALE,
    "rotation": layout.ROTATION,
    "opacity": layout.OPACITY_LOGIT,
    "colour": layout.COLOUR,
}


def camera_of(width, height):
    square = Camera.looking_at((0.4, -0.3, -3), (0, 0, 0), (0.1, -1, 0), 45, width, height)
    return Camera(
        square.rotation,
        square.translation,
        square.fx * 1.1,
        square.fy,
        square.cx + 1.3,
        square.cy - 0.8,
        width,
        height,
    )


def scatter(seed, count, spread=1.0, sizes=(0.01, 0.4), logits=(-2, 2)):
    random = np.random.default_rng(seed)
    return Splats(
        positions=random.uniform(-spread, spread, (count, 3)),
        log_scales=random.uniform(*np.log(sizes), (count, 3)),
        rotations=random.normal(size=(count, 4)),
        opacity_logits=random.uniform(*logits, count),
        colours=random.uniform(0.05, 1, (count, 3)),
    )


def rules_of(rate=0.0, widest=1e9, log_longest=1e9):
    row = np.ones(layout.ROW, np.float32)
    return descent.Rules(rate * row, 0 * row, -1e9 * row, 1e9 * row, widest, log_longest)


def step(rasteriser, table, camera, pulls, rules, faintest=0.0):
    drawing = rasteriser.draw(table, camera, BACKGROUND, NEAR, faintest)
    gradient = np.zeros_like(drawing.picture)
    gradient[:, : camera.height, : camera.width] = pulls
    learner = learner_of(table)
    rasteriser.descend(drawing, gradient, learner, rules)
    return learner


def photo_planes(photo):
    return np.pad(photo, ((0, 0), (0, 0), (0, -photo.shape[2] % layout.TILE)))


@pytest.fixture
def rasteriser():
    with Crew(2) as crew:
        yield Rasteriser(crew)


@pytest.mark.parametrize(
    ("splats", "size", "tolerance"),
    [
        pytest.param(scatter(1, 60), (75, 50), 2e-4, id="a few"),
        pytest.param(scatter(2, 300, spread=4), (33, 97), 2e-4, id="beside and behind the camera"),
        pytest.param(scatter(3, 5000, sizes=(0.002, 0.03)), (96, 64), 2e-4, id="several chunks"),
        pytest.param(scatter(4, 80, sizes=(0.001, 1.5)), (130, 70), 4e-4, id="needles and discs"),
        pytest.param(scatter(5, 900, logits=(3, 12)), (64, 48), 2 * blending.OPAQUE, id="opaque"),
    ],
)
def test_the_picture_matches_the_reference(rasteriser, splats, size, tolerance):
    table, camera = table_of(splats), camera_of(*size)
    fast = rasteriser.draw(table, camera, BACKGROUND, NEAR).picture
    plain = reference.draw(table, camera, BACKGROUND, NEAR)
    assert plain[layout.CLEAR_PLANE].min() < 0.5
    np.testing.assert_allclose(fast[:, : size[1], : size[0]], plain, atol=tolerance)


@pytest.mark.parametrize("seed", range(3))
def test_every_parameters_gradient_matches_the_reference(rasteriser, seed):
    splats, camera = scatter(seed, 18), camera_of(45, 38)
    table = table_of(splats)
    pulls = np.random.default_rng(seed).normal(size=(layout.PLANES, camera.height, camera.width))
    # After one step from rest, the momentum is a known share of the gradient.
    fast = step(rasteriser, table, camera, pulls, rules_of()).momenta / (1 - descent.MOMENTUM)
    plain = reference.gradient(
        lambda rows: np.sum(reference.draw(rows, camera, BACKGROUND, NEAR) * pulls),
        table[: len(splats), : layout.COLOUR.stop],
    )
    for name, columns in PARAMETERS.items():
        largest = np.abs(plain[:, columns]).max()
        assert largest > 0.1, name
        np.testing.assert_allclose(
            fast[: len(splats), columns], plain[:, columns], atol=3e-4 * largest, err_msg=name
        )


def test_gradients_hold_across_chunks_and_behind_opaque_splats(rasteriser):
    splats, camera = scatter(7, 4500, sizes=(0.02, 0.12), logits=(0, 4)), camera_of(70, 40)
    table = table_of(splats)
    random = np.random.default_rng(7)
    pulls = random.normal(size=(layout.PLANES, camera.height, camera.width))
    fast = step(rasteriser, table, camera, pulls, rules_of()).momenta / (1 - descent.MOMENTUM)
    direction = np.sign(fast) * random.uniform(size=table.shape)
    plain = reference.gradient(
        lambda along: np.sum(
            reference.draw(table + along * direction, camera, BACKGROUND, NEAR) * pulls
        ),
        np.zeros(1),
    )
    assert np.sum(fast * direction) == pytest.approx(plain[0], rel=2e-3)


def test_leaving_out_the_faintest_blocks_saves_many_and_hardly_turns_the_gradient(rasteriser):
    table, camera = table_of(scatter(7, 4500, sizes=(0.02, 0.2))), camera_of(140, 80)
    pulls = np.random.default_rng(7).normal(size=(layout.PLANES, camera.height, camera.width))
    gradients, blocks = [], []
    for faintest in (0, FAINTEST):
        gradients.append(step(rasteriser, table, camera, pulls, rules_of(), faintest).momenta)
        trace = rasteriser.draw(table, camera, BACKGROUND, NEAR, faintest).trace
        blocks.append(np.bitwise_count(trace.blocks.view(np.uint64)).sum())
    assert blocks[1] < 0.7 * blocks[0]
    for name, columns in PARAMETERS.items():
        exact, quick = (gradient[:, columns].ravel() for gradient in gradients)
        assert np.corrcoef(exact, quick)[0, 1] > 0.98, name


@pytest.mark.parametrize("size", [(21, 9), (7, 55)])
def test_the_loss_and_its_gradients_match_the_reference(rasteriser, size):
    width, height = size
    drawing = rasteriser.draw(table_of(scatter(1, 80)), camera_of(*size), BACKGROUND, NEAR)
    picture = drawing.picture[:3, :height, :width].astype(np.float64)
    noise = np.random.default_rng(1).normal(0, 0.05, picture.shape)
    photo = (np.clip(picture + noise, 0, 1) * 255).astype(np.uint8)
    log_gains = np.array([0.1, -0.05, 0.02])

    def loss(picture, log_gains):
        return reference.likeness_loss(np.exp(log_gains)[:, None, None] * picture, photo / 255)

    fast = rasteriser.compare(
        drawing, photo_planes(photo), np.exp(log_gains).astype(np.float32), thinness=0
    )
    expected = np.zeros_like(fast.gradient)
    expected[:3, :height, :width] = reference.gradient(lambda at: loss(at, log_gains), picture)
    assert fast.likeness_loss == pytest.approx(loss(picture, log_gains), rel=1e-4)
    np.testing.assert_allclose(fast.gradient, expected, atol=1e-3)
    by_log_gains = reference.gradient(lambda at: loss(picture, at), log_gains)
    np.testing.assert_allclose(fast.by_log_gains, by_log_gains, rtol=1e-3)


def test_the_thickness_gradient_matches_the_reference(rasteriser):
    width, height = 19, 14
    drawing = rasteriser.draw(table_of(scatter(1, 150)), camera_of(width, height), BACKGROUND, NEAR)
    picture = drawing.picture[:, :height, :width]
    photo = photo_planes(np.zeros((3, height, width), np.uint8))
    fast = rasteriser.compare(drawing, photo, np.ones(3, np.float32), thinness=0.5).gradient
    plain = 0.5 * reference.gradient(reference.thickness_loss, picture)
    assert 0.1 < np.mean(plain[3:] != 0) < 0.9
    np.testing.assert_allclose(fast[3:, :height, :width], plain[3:], rtol=1e-3, atol=1e-5)


def test_the_relief_gradient_matches_the_reference():
    random = np.random.default_rng(3)
    nearness, depths = np.exp(random.normal(0, 0.1, (2, 7, 9))).astype(np.float32)
    depths[2:4, 3:] = np.nan
    guide = random.uniform(0, 12, nearness.shape).astype(np.float32)
    weights = relief.Weights(depth_map=0.3, flatness=0.7)
    plain = reference.gradient(
        lambda at: reference.relief_loss(at, guide, depths, weights), nearness
    )
    np.testing.assert_allclose(
        relief.cell_gradient(nearness, guide, depths, weights), plain, atol=1e-4
    )


def test_a_step_is_the_same_on_any_number_of_threads():
    table, camera = table_of(scatter(1, 9000, sizes=(0.005, 0.1))), camera_of(160, 100)
    pulls = np.random.default_rng(1).normal(size=(layout.PLANES, camera.height, camera.width))
    tables = []
    for size in (1, 5):
        with Crew(size) as crew:
            tables.append(step(Rasteriser(crew), table, camera, pulls, rules_of(0.01)).table)
    assert not np.array_equal(tables[0], table)
    np.testing.assert_array_equal(*tables)


def test_a_step_trims_needles_and_giants_in_view_and_leaves_the_rest(rasteriser):
    splats = Splats(
        positions=[(0, 0, 0), (0, 0, 1), (0, 0, -9)],
        log_scales=np.log([(0.02, 0.3, 0.01), (5, 5, 0.01), (5, 0.01, 0.01)]),
        rotations=[(1, 0, 0, 0)] * 3,
        opacity_logits=np.zeros(3),
        colours=np.ones((3, 3)),
    )
    camera = Camera.looking_at((0, 0, -3), (0, 0, 0), (0, -1, 0), 45, 64, 64)
    rules = rules_of(widest=0.1, log_longest=float(np.log(4)))
    table = step(rasteriser, table_of(splats), camera, 1, rules).table
    expected = [(0.02, 0.08, 0.01), (0.4, 0.4, 0.01), (5, 0.01, 0.01)]
    np.testing.assert_allclose(np.exp(table[:3, layout.LOG_SCALE]), expected, rtol=1e-4)


def test_layers_give_a_splats_depth_and_alpha():
    splat = Splats([(0, 0, 1)], np.log([(0.3, 0.3, 0.3)]), [(1, 0, 0, 0)], [0], [(1, 0.5, 0)])
    layers = render_layers(splat, Camera.looking_at((0, 0, -3), (0, 0, 0), (0, -1, 0), 45, 99, 99))
    assert layers.depth[49, 49] == pytest.approx(4, rel=1e-4)
    assert layers.alpha[49, 49] == pytest.approx(0.5, abs=0.01)
    assert layers.colour[49, 49] == pytest.approx((0.5, 0.25, 0), abs=0.01)
    assert (layers.alpha[0, 0], layers.depth[0, 0]) == (0, np.inf)


def test_no_splats_leave_the_background():
    picture = render(scatter(1, 0), camera_of(20, 10), BACKGROUND)
    np.testing.assert_allclose(picture, np.broadcast_to(BACKGROUND, (10, 20, 3)), rtol=1e-6)


@pytest.mark.parametrize(
    "field", ["positions", "log_scales", "rotations", "opacity_logits", "colours"]
)
@pytest.mark.parametrize("value", [np.nan, np.inf, -np.inf, 1e30])
def test_a_broken_splat_does_not_spoil_the_picture(field, value):
    splats = scatter(1, 40)
    getattr(splats, field)[::5] = value
    assert np.isfinite(render(splats, camera_of(70, 40))).all()


@pytest.mark.skipif(platform.machine() != "x86_64", reason="Other machines run only their own")
def test_the_kernels_also_hold_without_wide_vectors(tmp_path):
    """With SSE2 alone a vector takes four registers, as it does with NEON."""
    narrow = {
        "NUMBA_CPU_NAME": "x86-64",
        "NUMBA_CPU_FEATURES": "",
        "NUMBA_CACHE_DIR": str(tmp_path),
    }
    chosen = "test_the_picture_matches or test_gradients_hold or test_the_loss"
    command = [sys.executable, "-m", "pytest", "-q", __file__, "-k", chosen]
    run = subprocess.run(command, env=os.environ | narrow, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout
    assert len(list(tmp_path.rglob("*.nbi"))) == 7, "each kernel is cached in NUMBA_CACHE_DIR"

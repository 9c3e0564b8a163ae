"""Blender's clean-up and the skeleton transplant, on meshes that the pipeline did not make."""

import io
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from scipy.spatial.transform import Rotation
from statues import (
    Z_UP,
    as_glb,
    carved,
    document_of,
    jointed,
    joints_of,
    rewritten,
    sausages,
    unrigged,
)

from splat_fighter.fighters.cleanup import clean_up
from splat_fighter.fighters.fists import clenched
from splat_fighter.fighters.glb import Buffer, plain_glb
from splat_fighter.fighters.mannequin import mannequin
from splat_fighter.fighters.model_files import check_model
from splat_fighter.fighters.pictures import drawn, portraits
from splat_fighter.fighters.rigged import one_texture
from splat_fighter.fighters.skeleton import BONES, PARENTS, share_of
from splat_fighter.fighters.stance import Stance, aimed
from splat_fighter.fighters.surface import Surface, area_vectors
from splat_fighter.fighters.transplant import transplant
from splat_fighter.refusal import Refusal

BUILT_IN = Path(__file__).parents[2] / "public/fighters"
HEIGHT = 1.77
PEBBLE = ((0.6, 0.5, 0.3), (0.6, 0.52, 0.3), 0.04)
SMALL = as_glb(*jointed(sausages(joints_of(40))))


def turned(degrees):
    return Rotation.from_euler("y", degrees, degrees=True).as_matrix()


def t_pose():
    joints = joints_of(90)
    return as_glb(*carved([*sausages(joints), PEBBLE], slab=True), Z_UP, 100), joints


def stocky():
    joints = joints_of(50, legs=0.17, hips=0.8)
    return as_glb(*carved(sausages(joints, girth=1.4), 0.02), turned(140), 0.01), joints


def puppet():
    joints = joints_of(40)
    return as_glb(*jointed(sausages(joints)), turned(180)), joints


def grown_together():
    joints = joints_of(2, legs=0.045)
    return as_glb(*carved(sausages(joints, girth=1.1), 0.02)), joints


def dressed():
    glb = (BUILT_IN / "grappler.glb").read_bytes()
    joints = {}
    for name, node in zip(BONES, document_of(glb)["nodes"], strict=False):
        joints[name] = np.array(node["translation"]) * HEIGHT / 1.83 + joints.get(PARENTS[name], 0)
    return unrigged(glb), {name: joints[name] for name in joints_of(0)}


def cleaned(folder, glb):
    (folder / "model.glb").write_bytes(glb)
    clean_up(folder / "model.glb", "it.glb", HEIGHT, folder, folder / "surface.npz")
    return Surface.read(folder / "surface.npz")


@pytest.fixture(scope="module", params=[t_pose, stocky, puppet, grown_together, dressed])
def figure(request, tmp_path_factory):
    glb, joints = request.param()
    return transplant(cleaned(tmp_path_factory.mktemp("figure"), glb)), joints


def test_it_stands_on_the_floor_facing_forward_and_within_the_limits(figure):
    fighter, _ = figure
    _, y, z = fighter.surface.positions.T
    assert (y.min(), y.max()) == pytest.approx((0, HEIGHT), abs=0.01)
    ankle = fighter.joints[BONES.index("foot_l")]
    assert z[y < 0.05].max() - ankle[2] > 1.3 * (ankle[2] - z[y < 0.05].min())
    assert np.ptp(z[y < 0.6]) < 0.4, "a slab or an island is left"
    assert len(fighter.surface.triangles) <= 30_000
    assert max(fighter.texture.shape) <= 2048
    assert len(fighter.glb()) <= 3e6


def test_its_joints_are_in_its_limbs(figure):
    fighter, joints = figure
    offset = (fighter.joints[BONES.index("thigh_l")] - joints["thigh_l"]) * (0, 0, 1)
    for name, wanted in joints.items():
        for bone, mirror in ((name, 1), (f"{name[:-1]}r", -1)):
            found = fighter.joints[BONES.index(bone)] - offset
            assert np.linalg.norm(found - wanted * (mirror, 1, 1)) < 0.09, bone


def test_its_bones_are_the_built_in_fighters(figure):
    def bones_of(glb):
        return [node | {"translation": None} for node in document_of(glb)["nodes"][:-1]]

    assert bones_of(figure[0].glb()) == bones_of((BUILT_IN / "boxer.glb").read_bytes())


def test_no_weight_bleeds(figure):
    weights = figure[0].weights
    assert weights.sum(axis=1) == pytest.approx(1)
    for one, other in [
        (("thigh_l", "calf_l", "foot_l"), ("thigh_r", "calf_r", "foot_r")),
        (("lowerarm", "hand"), ("spine", "pelvis", "thigh")),
    ]:
        assert np.minimum(share_of(weights, *one), share_of(weights, *other)).max() < 0.02


def test_away_from_the_joints_each_part_follows_only_its_own_bones(figure):
    fighter, joints = figure
    shoulder, elbow, wrist, hip, knee, _ = joints.values()
    x, y, _ = (places := fighter.surface.positions).T
    is_flank = (np.abs(x) < shoulder[0] - 0.07) & (y > hip[1] + 0.1) & (y < shoulder[1] - 0.25)
    is_forearm = np.linalg.norm(places - (elbow + 2 * wrist) / 3, axis=1) < 0.07
    is_forearm &= x > wrist[0] - 0.02 - abs(wrist[0] - elbow[0]) / 2
    is_thigh = (x > 0.04) & (x < hip[0] + 0.05) & (np.abs(y - (hip[1] + 2 * knee[1]) / 3) < 0.05)
    for part, bones in [
        (is_flank, ("spine", "pelvis", "thigh", "clavicle")),
        (is_forearm, ("upperarm_l", "lowerarm_l", "hand_l")),
        (is_thigh, ("thigh_l", "calf_l")),
    ]:
        assert share_of(fighter.weights[part], *bones).min() > 0.95, bones


def test_a_high_kick_with_raised_arms_leaves_no_web(figure):
    fighter, _ = figure
    ways = {"thigh_l": (0.3, 0.3, 1), "upperarm_l": (1, 0.3, 0.3), "upperarm_r": (-1, 0.3, 0.3)}
    bends = aimed(fighter.joints, {bone: np.array(way) for bone, way in ways.items()})
    at_rest = fighter.surface.positions
    posed = Stance(bends, 1, np.zeros(2)).pose(at_rest, fighter.joints, fighter.weights).skin
    before, after = (
        np.linalg.norm(np.subtract(*it[fighter.surface.edges.T]), axis=1) for it in (at_rest, posed)
    )
    assert (after - before).max() < 0.2


def test_colours_are_baked_and_normals_point_outwards(tmp_path):
    positions, triangles = carved(sausages(joints_of(40)), 0.02)
    triangles[::3] = triangles[::3, ::-1]
    fighter = transplant(cleaned(tmp_path, as_glb(positions, triangles)))
    surface = fighter.surface
    middles = surface.positions[surface.triangles].mean(axis=1)
    volume = (area_vectors(surface.positions, surface.triangles) * middles).sum() / 3
    assert volume == pytest.approx(0.07, abs=0.025)
    picture = drawn(
        fighter, Stance(np.zeros((len(BONES), 3)), 100, np.array([50.0, 70])), (190, 100)
    )
    assert [picture[row, 58, :3].argmax() for row in (50, 105)] == [0, 2]
    sizes = [Image.open(io.BytesIO(file)).size for _, file in portraits(fighter)]
    assert sizes == [(512, 512), (900, 1200)] * 3


def test_a_scan_with_a_seam_round_every_triangle_still_fits_its_file(tmp_path):
    body = mannequin()
    positions = body.shaped()[0][body.triangles].reshape(-1, 3)
    buffer, png = Buffer(), io.BytesIO()
    Image.new("RGB", (64, 64), (200, 30, 30)).save(png, "PNG")
    look = {"TEXCOORD_0": np.random.default_rng(0).random((len(positions), 2))}
    looks = one_texture(buffer.view(png.getvalue()), "image/png")
    glb = plain_glb(buffer, positions, np.arange(len(positions)).reshape(-1, 3), look, looks)
    fighter = transplant(cleaned(tmp_path, glb))
    assert len(fighter.glb()) <= 3e6
    assert fighter.texture.max(axis=(0, 1)) == pytest.approx((200, 30, 30), abs=3)


def test_what_is_clear_is_left_out(tmp_path):
    def add_glass_shell(document):
        (part,) = document["meshes"][0]["primitives"]
        glass = {"alphaMode": "BLEND", "pbrMetallicRoughness": {"baseColorFactor": [1, 1, 1, 0.1]}}
        document["materials"] = [glass]
        plain = {"POSITION": part["attributes"]["POSITION"]}
        document["meshes"].append({"primitives": [part | {"material": 0, "attributes": plain}]})
        document["nodes"].append({"mesh": 1, "translation": [0, 0, 0.05]})
        document["scenes"][0]["nodes"].append(1)

    with_glass = cleaned(tmp_path, rewritten(SMALL, add_glass_shell))
    assert len(with_glass.triangles) == len(cleaned(tmp_path, SMALL).triangles)


def test_two_people_are_refused(tmp_path):
    def add_twin(document):
        document["nodes"].append({"mesh": 0, "translation": [2, 0, 0]})
        document["scenes"][0]["nodes"].append(1)

    with pytest.raises(Refusal, match="not of one person"):
        cleaned(tmp_path, rewritten(SMALL, add_twin))


def test_open_hands_are_closed_and_fists_are_left():
    body = mannequin()
    skin, joints = body.shaped()
    is_hand = body.share_of("hand_l") > 0.5

    def reach(positions):
        return np.linalg.norm(positions[is_hand] - joints[BONES.index("hand_l")], axis=1).max()

    assert reach(clenched(skin, joints, body.weights)) < 0.8 * reach(skin)
    assert (clenched(skin + body.fists, joints, body.weights) == skin + body.fists).all()


@pytest.mark.parametrize(
    "parts",
    [
        [((0, 0.5, 0), (0, 0.51, 0), 0.45)],
        [((x, 0.1, 0), (x, 1.67, 0), 0.1) for x in (0, 0.07, 0.14)],
        [((0, 0.7, -0.4), (0, 0.7, 0.4), 0.09)]
        + [((0.2, 0, z), (0, 0.7, z), 0.04) for z in (-0.35, 0.35)],
        sausages(joints_of(40))[:6],
    ],
    ids=["ball", "plank", "trestle", "bust"],
)
def test_what_is_no_person_is_refused(tmp_path, parts):
    with pytest.raises(Refusal, match=r"it\.glb is not of one person.*A-pose") as raised:
        cleaned(tmp_path, as_glb(*carved(parts, 0.02)))
    assert raised.value.cause == "not-humanoid"


@pytest.mark.parametrize(
    ("glb", "words"),
    [
        (plain_glb(Buffer(), np.eye(3), np.array([[0, 1, 2]]), {}, {}), "not of one person"),
        (rewritten(SMALL, lambda it: it.update(nodes=[{}])), "shows no triangles"),
        (
            rewritten(SMALL, lambda it: it.update(extensionsRequired=["X"], extensionsUsed=["X"])),
            "Blender says: Extension X",
        ),
    ],
    ids=["triangle", "empty", "extension"],
)
def test_what_blender_makes_nothing_of_is_refused(tmp_path, glb, words):
    with pytest.raises(Refusal, match=words):
        cleaned(tmp_path, glb)


@pytest.mark.parametrize(
    ("glb", "cause"),
    [
        (rewritten(SMALL, lambda it: it.update(images=[{"uri": "skin.png"}])), "outside-files"),
        (rewritten(SMALL, lambda it: it["buffers"][0].update(uri="../a.bin")), "outside-files"),
        (rewritten(SMALL, lambda it: it.update(nodes=[{"mesh": 0}] * 9)), "too-large"),
        (rewritten(SMALL, lambda it: it.update(accessors=None)), "damaged"),
        (SMALL + bytes(200_000), "too-large"),
        (SMALL[:-100], "damaged"),
        (SMALL[:10], "damaged"),
    ],
    ids=["image", "buffer", "copies", "nonsense", "bytes", "truncated", "stub"],
)
def test_a_bad_file_is_refused_before_blender_sees_it(tmp_path, glb, cause):
    path = tmp_path / "it.glb"
    path.write_bytes(SMALL)
    assert check_model(path, 200_000, 5000) is False
    path.write_bytes(glb)
    with pytest.raises(Refusal, match=r"The model it\.glb") as raised:
        check_model(path, 200_000, 5000)
    assert raised.value.cause == cause

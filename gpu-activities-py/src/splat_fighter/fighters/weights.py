"""Gives a mesh the skin weights of the mannequin that lies in it.

Where the two surfaces agree the weights are copied, and elsewhere they are spanned over the mesh
itself, after Abdrashitov et al., "Robust Skin Weights Transfer via Weight Inpainting" (2023).
"""

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components, dijkstra
from scipy.sparse.linalg import splu
from scipy.spatial import KDTree

from .mannequin import mannequin
from .registration import Donor, traits_of
from .skeleton import BONES, Floats, Indices, Mask, share_of
from .surface import Surface
from .webs import without_webs

NEIGHBOURS = 3
SURE = 0.065
"""Metres to the mannequin, with the turn between the normals counted in."""
HOLD = 4.0
"""How firmly a sure vertex keeps its copied weights, against one edge."""
SHOULDER = (0.18, 0.26)
"""Metres from the joint. Within the first, arm and trunk mix. Beyond the second they never do."""
ARMPIT = (0.15, 0.22)
"""Metres from the joint, beyond which an arm is cut free: at a `SUDDEN` change, and at any."""
SUDDEN = 0.6
"""Of a vertex's weight, going from one limb to another within one triangle."""
ROOM = 0.05
CROTCH = 0.12
"""Metres below the hips. Lower down, nothing may join the legs."""
STRAY = 0.25
"""Of its piece of the mesh. A smaller patch of a limb, cut off from the trunk, is a mismatch."""

ARMS = [(f"upperarm_{it}", f"lowerarm_{it}", f"hand_{it}") for it in "lr"]
LEGS = [(f"thigh_{it}", f"calf_{it}", f"foot_{it}", f"ball_{it}") for it in "lr"]
LIMB_OF = np.array(
    [sum(n * (bone in limb) for n, limb in enumerate([*ARMS, *LEGS], start=1)) for bone in BONES]
)
TRUNK, LEFT_ARM, RIGHT_ARM, LEFT_LEG, RIGHT_LEG = range(5)


def weighted(surface: Surface, donor: Donor) -> tuple[Surface, Floats]:
    """The mesh, cut where limbs had grown together, and its (vertices, bones) weights."""
    joints = dict(zip(BONES, donor.joints, strict=True))
    places = surface.positions
    from_shoulders = [np.linalg.norm(places - joints[arm[0]], axis=1) for arm in ARMS]
    at_shoulders = np.minimum(*from_shoulders) < ARMPIT[1]
    is_high = places[:, 1] > joints["thigh_l"][1] - CROTCH

    copied, is_sure = _copied(surface, donor)
    shares = copied @ np.eye(5)[LIMB_OF]
    wanted = shares.argmax(axis=1)
    between_hips = (
        np.abs(places[:, 0] - joints["pelvis"][0]) < joints["thigh_l"][0] - joints["pelvis"][0]
    )
    is_arm = np.isin(wanted, (LEFT_ARM, RIGHT_ARM))
    limbs = _settled(surface, wanted, is_sure, at_shoulders | is_high & between_hips & ~is_arm)

    corners = limbs[surface.triangles]
    is_web = np.isin(corners, (LEFT_ARM, RIGHT_ARM)).any(axis=1) & (np.ptp(corners, axis=1) > 0)
    is_sudden = np.ptp(shares[surface.triangles], axis=1).max(axis=1) > SUDDEN
    armpit = np.minimum(*from_shoulders)[surface.triangles].min(axis=1)
    is_web &= armpit > np.where(is_sudden, *ARMPIT)
    joins_legs = (corners == LEFT_LEG).any(axis=1) & (corners == RIGHT_LEG).any(axis=1)
    is_web |= joins_legs & ~is_high[surface.triangles].any(axis=1)
    cut, used = without_webs(surface, is_web, limbs)

    # Where two limbs stay joined, their weights get room to blend.
    ends = np.unique(surface.triangles[is_sudden & ~is_web])
    is_free = (
        dijkstra(_links(cut), False, np.flatnonzero(np.isin(used, ends)), min_only=True) < ROOM
    )
    holds = np.where((is_sure & (limbs == wanted))[used] & ~is_free, HOLD, 1e-4)
    matrix = sparse.csc_array(cut.laplacian + sparse.diags_array(holds))
    weights = splu(matrix).solve(holds[:, None] * copied[used]).clip(0)
    apart = [np.interp(it[used], SHOULDER, (0, 1)) for it in from_shoulders]
    is_low = cut.positions[:, 1] < joints["thigh_l"][1] - 2 * CROTCH
    return cut, _without_bleed(weights, limbs[used], apart, is_low)


def _links(surface: Surface, among: Mask | slice = slice(None)) -> sparse.csr_array:
    edges = surface.edges[among]
    lengths = np.linalg.norm(np.subtract(*surface.positions[edges.T]), axis=1) + 1e-9
    return sparse.csr_array((lengths, tuple(edges.T)), shape=(len(surface.positions),) * 2)


def _copied(surface: Surface, donor: Donor) -> tuple[Floats, Mask]:
    theirs, own = mannequin().normals(donor.skin), surface.normals(surface.positions)
    # An open piece, such as a sleeve, may be inside out.
    pieces = connected_components(_links(surface), directed=False)[1]
    agreement = (own * theirs[KDTree(donor.skin).query(surface.positions)[1]]).sum(axis=1)
    own *= np.where(np.bincount(pieces, agreement) < 0, -1, 1)[pieces, None]
    tree = KDTree(traits_of(donor.skin, theirs))
    found = tree.query(traits_of(surface.positions, own), NEIGHBOURS)
    gaps, nearest = np.asarray(found[0], np.float64), np.asarray(found[1], np.int64)
    says = 1 / (gaps + 1e-3) ** 2
    says /= says.sum(axis=1, keepdims=True)
    return np.einsum("vn,vnb->vb", says, mannequin().weights[nearest]), gaps[:, 0] < SURE


def _settled(surface: Surface, wanted: Indices, is_sure: Mask, is_anchor: Mask) -> Indices:
    """Each vertex's limb: that of the sure vertex which is nearest over the surface.

    `is_anchor` marks where limbs meet the trunk, and so where a small patch of one is no mistake.
    """
    links, areas = _links(surface), surface.areas(surface.positions)
    pieces = connected_components(links, directed=False)[1]

    def grown(seeds: Mask) -> Indices:
        seeds = seeds | (np.bincount(pieces, seeds)[pieces] == 0)
        sources = dijkstra(links, False, np.flatnonzero(seeds), True, min_only=True)[2]
        return np.asarray(wanted[sources])

    limbs = grown(is_sure)
    within = _links(surface, np.equal(*limbs[surface.edges.T]))
    patches = connected_components(within, directed=False)[1]
    is_small = np.bincount(patches, areas)[patches] < STRAY * np.bincount(pieces, areas)[pieces]
    is_held = np.bincount(patches, is_anchor)[patches] > 0
    return grown(is_sure & (is_held | ~is_small))


def _without_bleed(weights: Floats, limbs: Indices, apart: list[Floats], is_low: Mask) -> Floats:
    for arm, share in zip((LEFT_ARM, RIGHT_ARM), apart, strict=True):
        is_foreign = (limbs[:, None] == arm) != (arm == LIMB_OF)
        weights *= 1 - share[:, None] * is_foreign
    for leg in (LEFT_LEG, RIGHT_LEG):
        weights[is_low & (limbs == leg)] *= leg == LIMB_OF
    _part(weights, LEGS[0], LEGS[1], heir="pelvis")
    for upper, *lower in ARMS:
        _part(weights, tuple(lower), ("spine", "pelvis", "thigh"), heir=upper)
    is_bare = weights.sum(axis=1) < 1e-9
    weights[is_bare] = limbs[is_bare, None] == LIMB_OF
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))


def _part(weights: Floats, one: tuple[str, ...], other: tuple[str, ...], heir: str) -> None:
    """What both groups of bones have of a vertex goes to the bone between them, with no seam."""
    both = np.minimum(share_of(weights, *one), share_of(weights, *other))
    for group in (one, other):
        kept = 1 - both / np.maximum(share_of(weights, *group), 1e-12)
        weights[:, [bone.startswith(group) for bone in BONES]] *= kept[:, None]
    weights[:, BONES.index(heir)] += 2 * both

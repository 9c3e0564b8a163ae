import cv2
import numpy as np
import pytest
from filming import wallpaper
from PIL import ExifTags, Image
from sitter import BADGE, HAIR, SHIRT, TROUSERS, photograph, save

from splat_fighter.fighters import hunyuan
from splat_fighter.fighters.cutouts import Cutout, cut_out
from splat_fighter.fighters.finder import load_finder
from splat_fighter.fighters.intake import copy_pixels
from splat_fighter.fighters.likeness import make_likeness
from splat_fighter.fighters.pictures import drawn
from splat_fighter.fighters.rigged import Rigged
from splat_fighter.fighters.sorting import fit_photos
from splat_fighter.fighters.stance import Stance, standing
from splat_fighter.fighters.surface import Surface
from splat_fighter.frames import FrameOptions
from splat_fighter.refusal import Refusal
from splat_fighter.vision import ModelHost


def checked(path):
    copy_pixels(path, path.with_name("checked.png"), FrameOptions())
    return path.with_name("checked.png")


def cut(folder, picture, name="me.png", finder=None):
    return cut_out(checked(save(folder / name, picture)), name, finder)


def likeness_of(cutouts):
    return make_likeness(fit_photos(cutouts))


def colour_of(likeness, degrees, x, y):
    """At a place in the picture, in metres."""
    body = likeness.fit.body
    net = body.triangles, body.texture_triangles, body.texture_places
    joints = body.shaped(likeness.fit.build)[1]
    fighter = Rigged(Surface(*net, likeness.skin, None), likeness.texture, joints, body.weights)
    stance = Stance(standing((30, 30), 4), 200, np.array([150.0, 200])).turned(degrees)
    picture = drawn(fighter, stance, (450, 300))
    return picture[round(200 + 200 * (1.1 - y)), round(150 + 200 * x), :3]


def assert_about(colour, wanted):
    assert np.abs(colour.astype(int) - wanted).max() < 50


def test_four_photos_in_any_order_are_sorted_fitted_and_painted(tmp_path):
    turns = [270, 180, 0, 90]
    likeness = likeness_of([cut(tmp_path, photograph(it), f"{it}.png") for it in turns])
    assert likeness.fit.views[0].cutout.name == "0.png"
    for view in likeness.fit.views:
        assert abs((view.stance.heading - int(view.cutout.name[:-4]) + 180) % 360 - 180) < 15
    assert min(likeness.overlaps()) > 0.93
    assert_about(colour_of(likeness, 0, 0.095, 1.3), BADGE)
    assert_about(colour_of(likeness, 0, -0.095, 1.3), SHIRT)
    assert_about(colour_of(likeness, 180, -0.095, 1.3), SHIRT)


def test_from_one_photo_the_back_is_made_up_and_a_coat_is_followed(tmp_path):
    photo = photograph(0)
    photo[300:400, 215:385] = (*SHIRT, 255)
    likeness = likeness_of([cut(tmp_path, photo)])
    assert likeness.overlaps()[0] > likeness.fit.overlap(likeness.fit.views[0]) + 0.02
    for x, y, wanted in [(-0.095, 1.3, SHIRT), (0.12, 0.6, TROUSERS), (0, 1.64, HAIR)]:
        assert_about(colour_of(likeness, 180, x, y), wanted)


def test_a_lunge_gets_advice_on_how_to_stand(tmp_path):
    with pytest.raises(Refusal, match=r"me\.png.*Stand up straight"):
        likeness_of([cut(tmp_path, photograph(0, legs=24))])


def test_a_cut_out_that_is_trimmed_to_its_soles_is_whole(tmp_path):
    photo = photograph(0)
    left, top, width, height = cv2.boundingRect(photo[..., 3].copy())
    trimmed = cut(tmp_path, photo[top : top + height, left : left + width])
    assert trimmed.mask.sum() == pytest.approx(cut(tmp_path, photo).mask.sum(), rel=0.01)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda photo: photo[:560], "cut-off"),
        (lambda photo: photo[::4, ::4], "too-small"),
        (lambda photo: photo[:1, :1], "too-small"),
        (lambda photo: photo * 0, "too-small"),
    ],
)
def test_a_refusal_names_the_photo(tmp_path, change, cause):
    with pytest.raises(Refusal, match=r"The photo me\.png") as raised:
        cut(tmp_path, change(photograph(0)))
    assert raised.value.cause == cause


def test_without_the_models_a_background_is_our_fault_and_no_refusal(tmp_path):
    with pytest.raises(RuntimeError, match="did not load"):
        cut(tmp_path, photograph(0)[..., :3])


def test_a_damaged_photo_is_named(tmp_path):
    whole = save(tmp_path / "whole.png", photograph(0)).read_bytes()
    (tmp_path / "me.png").write_bytes(whole[: len(whole) // 2])
    with pytest.raises(Refusal, match=r"photo me\.png is damaged"):
        checked(tmp_path / "me.png")


@pytest.mark.parametrize("kind", ["JPEG", "HEIF"])
def test_a_turned_photo_stands_up_and_loses_its_metadata(tmp_path, kind):
    upright, exif = photograph(0)[..., :3], Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "A secret"
    lying = Image.fromarray(np.rot90(upright))
    lying.save(tmp_path / "me", kind, exif=exif.tobytes(), quality=90)
    assert b"A secret" in (tmp_path / "me").read_bytes()
    copy = checked(tmp_path / "me")
    assert b"A secret" not in copy.read_bytes()
    assert np.abs(np.asarray(Image.open(copy), int)[..., :3] - upright).mean() < 2


def test_the_multi_view_model_gets_the_first_photo_of_each_side():
    photos = [("a", 355), ("b", 45), ("c", 262), ("d", 3), ("e", 180)]
    assert hunyuan.sides_of(photos) == {"front": "a", "left": "c", "back": "e"}


def test_the_real_models_cut_one_person_out_of_a_room(tmp_path):
    photo = photograph(0)
    room = (wallpaper(1)[:820, :600] * 0.3 + 150).astype(np.uint8)
    pasted = np.where(photo[..., 3:] > 0, photo[..., :3], room)
    with ModelHost() as host:
        finder = load_finder(host)
        found = cut(tmp_path, pasted, "me.jpg", finder)
        for picture, words in [(room, "no person"), (np.hstack([pasted, pasted]), "more than one")]:
            with pytest.raises(Refusal, match=words):
                cut(tmp_path, picture, "me.jpg", finder)
    assert found.mask.sum() == pytest.approx(cut(tmp_path, photo).mask.sum(), rel=0.06)
    found.write(tmp_path / "kept.png")
    assert not Cutout.read(tmp_path / "kept.png", "").picture[~found.mask].any()

"""From photos of a person, or a model of one, to a fighter's files."""

import shutil
import sys
from contextlib import ExitStack
from typing import TYPE_CHECKING

from splat_fighter import contracts
from splat_fighter.worker.attempt import Attempt
from splat_fighter.worker.photo_archive import unpack_photos

if TYPE_CHECKING:
    from splat_fighter.fighters.cutouts import Cutout


def check_upload(
    request: contracts.CheckUploadInput, attempt: Attempt
) -> contracts.CheckUploadOutput:
    from splat_fighter.fighters.intake import copy_pixels, sort_out
    from splat_fighter.fighters.model_files import check_model
    from splat_fighter.frames import FrameOptions

    source = attempt.blobs.existing(request.source)
    if source.is_file():
        source = unpack_photos(source, attempt.scratch / "sent", request.max_photos)
    sent = sort_out(source, request.max_photos)
    model, photos, is_compressed = None, [], False
    if isinstance(sent, list):
        options = FrameOptions(
            max_photo_bytes=request.max_photo_bytes, max_photo_pixels=request.max_photo_pixels
        )
        for number, photo in enumerate(sent):
            copy_pixels(photo, attempt.out / f"{number}.png", options)
            photos.append(contracts.NamedFile(key=f"{request.into}/{number}.png", name=photo.name))
            attempt.progress(len(photos) / len(sent))
    else:
        is_compressed = check_model(sent, request.max_model_bytes, request.max_triangles)
        shutil.copyfile(sent, attempt.out / "model.glb")
        model = contracts.NamedFile(key=f"{request.into}/model.glb", name=sent.name)
    return contracts.CheckUploadOutput(
        photos=photos, model=model, is_compressed=is_compressed, seconds=attempt.seconds()
    )


def cut_out_person(
    request: contracts.CutOutPersonInput, attempt: Attempt
) -> contracts.CutOutPersonOutput:
    from splat_fighter.fighters.cutouts import cut_out
    from splat_fighter.fighters.finder import load_finder
    from splat_fighter.fighters.pictures import line_up
    from splat_fighter.fighters.sorting import fit_photos
    from splat_fighter.vision import ModelHost, ModelUnavailableError

    with ExitStack() as stack:
        try:
            finder = load_finder(stack.enter_context(ModelHost()))
        except ModelUnavailableError as reason:
            print(f"Only cut-outs can become fighters. {reason}", file=sys.stderr)
            finder = None
        cutouts = []
        for photo in request.photos:
            cutouts.append(cut_out(attempt.blobs.existing(photo.key), photo.name, finder))
            attempt.progress(0.7 * len(cutouts) / len(request.photos))

    fit, views = fit_photos(cutouts, attempt.scratch), []
    for number, view in enumerate(fit.views):
        view.cutout.write(attempt.out / f"{number}.png")
        key, degrees = f"{request.into}/{number}.png", view.stance.heading
        views.append(contracts.SortedView(key=key, name=view.cutout.name, degrees=degrees))
    fit.write(attempt.out / "fit.npz")
    (attempt.out / "line-up.jpg").write_bytes(line_up([view.cutout for view in fit.views]))
    return contracts.CutOutPersonOutput(
        views=views,
        fit=f"{request.into}/fit.npz",
        picture=f"{request.into}/line-up.jpg",
        seconds=attempt.seconds(),
    )


def _cutouts(views: list[contracts.SortedView], attempt: Attempt) -> "list[Cutout]":
    from splat_fighter.fighters.cutouts import Cutout

    return [Cutout.read(attempt.blobs.existing(view.key), view.name) for view in views]


def fit_likeness(request: contracts.FitLikenessInput, attempt: Attempt) -> contracts.LikenessOutput:
    from splat_fighter.fighters.fitting import Fit
    from splat_fighter.fighters.likeness import make_likeness

    fit = Fit.read(attempt.blobs.existing(request.fit), _cutouts(request.views, attempt))
    likeness = make_likeness(fit)
    attempt.progress(0.8)
    (attempt.out / "model.glb").write_bytes(likeness.glb(request.height))
    likeness.standing(request.height).write(attempt.out / "donor.npz")
    return contracts.LikenessOutput(
        model=f"{request.into}/model.glb",
        donor=f"{request.into}/donor.npz",
        overlaps=likeness.overlaps(),
        backend="cpu",
        seconds=attempt.seconds(),
    )


def sculpt_likeness(
    request: contracts.SculptLikenessInput, attempt: Attempt
) -> contracts.LikenessOutput:
    from splat_fighter.fighters import hunyuan

    if not hunyuan.is_ready():
        raise RuntimeError("Hunyuan3D is not installed on this worker, or no GPU answers.")
    photos = [(attempt.blobs.existing(view.key), view.degrees) for view in request.views]
    hunyuan.sculpt(hunyuan.sides_of(photos), attempt.out / "model.glb", attempt.progress)
    return contracts.LikenessOutput(
        model=f"{request.into}/model.glb",
        donor=None,
        overlaps=[],
        backend=hunyuan.BACKEND,
        seconds=attempt.seconds(),
    )


def clean_up_model(
    request: contracts.CleanUpModelInput, attempt: Attempt
) -> contracts.CleanUpModelOutput:
    from splat_fighter.fighters.cleanup import clean_up

    model, surface = attempt.blobs.existing(request.model.key), attempt.out / "surface.npz"
    clean_up(model, request.model.name, request.height, attempt.scratch, surface, attempt.progress)
    return contracts.CleanUpModelOutput(
        surface=f"{request.into}/surface.npz", seconds=attempt.seconds()
    )


def rig_fighter(request: contracts.RigFighterInput, attempt: Attempt) -> contracts.RigFighterOutput:
    from splat_fighter.fighters.pictures import portraits, turnaround
    from splat_fighter.fighters.registration import Donor
    from splat_fighter.fighters.surface import Surface
    from splat_fighter.fighters.transplant import transplant

    surface = Surface.read(attempt.blobs.existing(request.surface))
    donor = Donor.read(attempt.blobs.existing(request.donor)) if request.donor else None
    headings = [view.degrees for view in request.views]
    photos = list(zip(_cutouts(request.views, attempt), headings, strict=True))
    fighter = transplant(surface, donor, photos)
    attempt.progress(0.5)
    (attempt.out / "fighter.glb").write_bytes(fighter.glb())
    (attempt.out / "turnaround.jpg").write_bytes(turnaround(fighter))
    for name, picture in portraits(fighter):
        (attempt.out / name).write_bytes(picture)
    return contracts.RigFighterOutput(
        folder=request.into,
        model=f"{request.into}/fighter.glb",
        picture=f"{request.into}/turnaround.jpg",
        seconds=attempt.seconds(),
    )

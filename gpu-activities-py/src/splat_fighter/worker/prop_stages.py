"""Finding a room's props, and carrying out its owner's edit."""

from splat_fighter import contracts
from splat_fighter.progress import part
from splat_fighter.worker.attempt import Attempt

LEAST_SHARE_FOR_MODELS = 0.5


def find_props(request: contracts.FindPropsInput, attempt: Attempt) -> contracts.FindPropsOutput:
    from splat_fighter.props.splat_sets import read_set
    from splat_fighter.splats import read_ply
    from splat_fighter.vision import ModelUnavailableError

    is_sought = bool(request.concepts)
    if is_sought and attempt.share < LEAST_SHARE_FOR_MODELS:
        attempt.note_if_smaller("no props are suggested. You can still make your own in the editor")
        is_sought = False
    try:
        props, backend, notes = _suggest(request, attempt) if is_sought else ([], None, [])
    except ModelUnavailableError as reason:
        why = f"No props are suggested, because no model could be loaded. {reason}"
        props, backend, notes = [], None, [f"{why} You can still make your own in the editor."]
    text = contracts.Suggestions(props=props).model_dump_json()
    (attempt.out / contracts.SUGGESTIONS_FILE).write_text(text, encoding="utf-8")
    count = len(read_ply(attempt.blobs.existing(request.master)))
    sizes = [int(read_set(prop.splats, count).sum()) for prop in props]
    return contracts.FindPropsOutput(
        suggestions=request.into,
        props=[
            contracts.FoundProp(id=prop.id, concept=prop.concept, splats=size)
            for prop, size in zip(props, sizes, strict=True)
        ],
        backend=backend,
        notes=notes,
        seconds=attempt.seconds(),
    )


def _suggest(
    request: contracts.FindPropsInput, attempt: Attempt
) -> tuple[list[contracts.EditProp], str, list[str]]:
    import numpy as np

    from splat_fighter.capture import read_capture
    from splat_fighter.props.finding import find_things, look_at
    from splat_fighter.props.frames import filmed_shots, rendered_shots
    from splat_fighter.props.segmenters import load_segmenter
    from splat_fighter.props.suggestions import suggest
    from splat_fighter.room.life_size import magnification, scaled_path, scaled_splats
    from splat_fighter.splats import read_ply
    from splat_fighter.vision import ModelHost

    with ModelHost() as host:
        segmenter = load_segmenter(host, request.concepts, may_be_large=attempt.share == 1)
        attempt.note_if_smaller("props were looked for in fewer pictures")
        larger = magnification(request.capture_path)
        splats = scaled_splats(read_ply(attempt.blobs.existing(request.master)), larger)
        if request.filmed:
            transform = np.diag([larger] * 3 + [1]) @ np.reshape(request.filmed.transform, (4, 4))
            shots = filmed_shots(
                read_capture(attempt.blobs.existing(request.filmed.capture)), transform
            )
        else:
            shots = rendered_shots(splats, scaled_path(request.capture_path, larger))
        scene = look_at(splats, shots, part(attempt.progress, 0.05, 0.15), attempt.share)
        things = find_things(scene, segmenter, part(attempt.progress, 0.15, 1))
    found = {thing.concept for thing in things}
    missed = [concept for concept in segmenter.unknown if concept not in found]
    warning = "This site cannot look for these by name, so it may have missed or misnamed them"
    notes = [f"{warning}: {', '.join(missed)}."] if missed else []
    return suggest(scene, things, attempt.out), segmenter.backend, notes


def edit_room(request: contracts.EditRoomInput, attempt: Attempt) -> contracts.EditRoomOutput:
    from splat_fighter.props.editing import apply_edit
    from splat_fighter.splats import Splats, read_ply, write_ply

    master = read_ply(attempt.blobs.existing(request.master))
    edit = contracts.ArenaEdit.model_validate_json(
        attempt.blobs.existing(request.edit).read_bytes()
    )
    room = apply_edit(master, request.capture_path, edit, attempt.progress)

    def saved(name: str, splats: Splats) -> str:
        write_ply(attempt.out / name, splats)
        return f"{request.into}/{name}"

    lifted = None
    if room.props:
        lifted = contracts.LiftedProps(
            splats=saved("props.ply", Splats.concatenate([prop.splats for prop in room.props])),
            play=[prop.play for prop in room.props],
            look=[prop.look for prop in room.props],
        )
    emptied = saved("emptied.ply", room.emptied)
    return contracts.EditRoomOutput(
        emptied=emptied,
        obstacles=saved("obstacles.ply", room.with_heavy_props()) if lifted else emptied,
        props=lifted,
        capture_path=room.capture_path,
        layout=edit.layout,
        cover_pose=room.cover,
        seconds=attempt.seconds(),
    )

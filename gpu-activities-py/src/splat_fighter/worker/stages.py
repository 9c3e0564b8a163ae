"""Each activity as a function from keys to keys.

The stages import their libraries where they use them: the worker itself stays small, and a child
process loads only what its one stage needs.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from splat_fighter import contracts
from splat_fighter.worker.attempt import Attempt
from splat_fighter.worker.capture_stages import (
    check_parallax,
    select_frames,
    solve_poses,
    train_splats,
)
from splat_fighter.worker.fighter_stages import (
    check_upload,
    clean_up_model,
    cut_out_person,
    fit_likeness,
    rig_fighter,
    sculpt_likeness,
)
from splat_fighter.worker.prop_stages import edit_room, find_props
from splat_fighter.worker.room_stages import (
    crop_room,
    find_stage,
    level_room,
    place_splats,
)


@dataclass(frozen=True)
class Stage[Input: contracts.ActivityInput, Output: contracts.ActivityOutput]:
    input: type[Input]
    output: type[Output]
    run: Callable[[Input, Attempt], Output]


type AnyStage = Stage[Any, Any]

STAGES: dict[str, AnyStage] = {
    "selectFrames": Stage(contracts.SelectFramesInput, contracts.SelectFramesOutput, select_frames),
    "solvePoses": Stage(contracts.SolvePosesInput, contracts.SolvePosesOutput, solve_poses),
    "checkParallax": Stage(
        contracts.CheckParallaxInput, contracts.CheckParallaxOutput, check_parallax
    ),
    "trainSplats": Stage(contracts.TrainSplatsInput, contracts.TrainSplatsOutput, train_splats),
    "levelRoom": Stage(contracts.LevelRoomInput, contracts.LevelRoomOutput, level_room),
    "placeSplats": Stage(contracts.PlaceSplatsInput, contracts.PlaceSplatsOutput, place_splats),
    "findProps": Stage(contracts.FindPropsInput, contracts.FindPropsOutput, find_props),
    "editRoom": Stage(contracts.EditRoomInput, contracts.EditRoomOutput, edit_room),
    "findStage": Stage(contracts.FindStageInput, contracts.FindStageOutput, find_stage),
    "cropRoom": Stage(contracts.CropRoomInput, contracts.CropRoomOutput, crop_room),
    "checkUpload": Stage(contracts.CheckUploadInput, contracts.CheckUploadOutput, check_upload),
    "cutOutPerson": Stage(
        contracts.CutOutPersonInput, contracts.CutOutPersonOutput, cut_out_person
    ),
    "fitLikeness": Stage(contracts.FitLikenessInput, contracts.LikenessOutput, fit_likeness),
    "sculptLikeness": Stage(
        contracts.SculptLikenessInput, contracts.LikenessOutput, sculpt_likeness
    ),
    "cleanUpModel": Stage(
        contracts.CleanUpModelInput, contracts.CleanUpModelOutput, clean_up_model
    ),
    "rigFighter": Stage(contracts.RigFighterInput, contracts.RigFighterOutput, rig_fighter),
}

"""Run by nerfstudio's Python with `ns-train`'s arguments: all that comes before the first step.

It leaves the start, in nerfstudio's axes and scale, where a training leaves its result.
"""

import json
import sys

import tyro
from nerfstudio.configs.method_configs import AnnotatedBaseConfigUnion

from splat_fighter.nerfstudio.axes import similarity_of
from splat_fighter.nerfstudio.protocol import RESULT
from splat_fighter.splats import read_ply, write_ply

config = tyro.cli(AnnotatedBaseConfigUnion, args=sys.argv[1:])
parser = config.pipeline.datamanager.dataparser
parser.data = config.data
parsed = parser.setup().get_dataparser_outputs("train")
run = config.get_base_dir()
parsed.save_dataparser_transform(run / "dataparser_transforms.json")
inwards = similarity_of(parsed.dataparser_transform.numpy(), parsed.dataparser_scale)
write_ply(run / RESULT, read_ply(config.start).transformed(inwards))
found = {
    "cap": config.pipeline.model.splat_cap,
    "steps": config.max_num_iterations,
    "pictures": [path.name for path in parsed.image_filenames],
    "sizes": parsed.cameras.width.flatten().tolist(),
    "cameras": parsed.cameras.camera_to_worlds.tolist(),
    "points": parsed.metadata["points3D_xyz"].tolist(),
}
(run / "found.json").write_text(json.dumps(found))

"""The pydantic models say what the zod schemas say."""

import json
import subprocess
from pathlib import Path

import pytest
from pydantic import Field

from splat_fighter import contracts
from splat_fighter.worker.stages import STAGES

EXPORT = """
import { z } from 'zod';
import { arenaManifest, HEAVIEST_THROWN } from './contracts/arena.ts';
import { arenaEdit, SUGGESTIONS_FILE, suggestions } from './contracts/edit.ts';
import * as r from './contracts/reconstruction.ts';
import { MEASURING_FILE, measuringViews } from './contracts/scale.ts';
const { refusalDetail: refusal, heartbeat, workerNotice } = r;
const schemas = { arenaManifest, measuringViews, refusal, heartbeat, workerNotice };
Object.assign(schemas, { arenaEdit, suggestions });
for (const [name, { input, output }] of Object.entries(r.reconstructionActivities)) {
  Object.assign(schemas, { [`${name}.input`]: input, [`${name}.output`]: output });
}
console.log(JSON.stringify({
  names: [r.RECONSTRUCTION_QUEUE, r.GPU_QUEUE, r.REFUSAL_TYPE, r.WORKER_NOTICES, MEASURING_FILE],
  numbers: [r.NOTICE_SECONDS, r.MOST_FAULTS],
  suggestionsFile: SUGGESTIONS_FILE,
  heaviestThrown: HEAVIEST_THROWN,
  schemas: Object.fromEntries(Object.entries(schemas).map(([k, v]) => [k, z.toJSONSchema(v)])),
}));
"""
MODELS = {
    "arenaManifest": contracts.ArenaManifest,
    "arenaEdit": contracts.ArenaEdit,
    "suggestions": contracts.Suggestions,
    "measuringViews": contracts.MeasuringViews,
    "workerNotice": contracts.WorkerNotice,
    "refusal": contracts.RefusalDetail,
    "heartbeat": contracts.Heartbeat,
    **{f"{name}.input": stage.input for name, stage in STAGES.items()},
    **{f"{name}.output": stage.output for name, stage in STAGES.items()},
}
IGNORED = ("$schema", "$defs", "title", "description", "additionalProperties", "default")
SAFE_INTEGER = 2**53 - 1


@pytest.fixture(scope="module")
def zod():
    root = Path(__file__).parents[2]
    command = ["node", "--input-type=module", "--eval", EXPORT]
    return json.loads(subprocess.check_output(command, cwd=root))


def meaning(schema, root=None):
    """A JSON schema without the ways in which the two libraries differ in saying the same."""
    root = root or schema
    if "$ref" in schema:
        return meaning(root["$defs"][schema["$ref"].rpartition("/")[2]], root)
    if "const" in schema:
        return {"const": schema["const"]}
    if isinstance(schema.get("type"), list):
        return {"anyOf": [{"type": each} for each in schema["type"]]}
    kept = {}
    for keyword, value in schema.items():
        if keyword == "properties":
            kept[keyword] = {name: meaning(each, root) for name, each in value.items()}
        elif keyword in ("anyOf", "prefixItems"):
            kept[keyword] = [meaning(each, root) for each in value]
        elif keyword == "items":
            if value:
                kept[keyword] = meaning(value, root)
        elif keyword in ("required", "enum"):
            kept[keyword] = set(value)
        elif keyword not in IGNORED:
            kept[keyword] = value
    return {k: v for k, v in kept.items() if v not in (SAFE_INTEGER, -SAFE_INTEGER)}


def test_both_sides_have_the_same_names(zod):
    assert zod["names"] == [
        contracts.RECONSTRUCTION_QUEUE,
        contracts.GPU_QUEUE,
        contracts.REFUSAL_TYPE,
        contracts.WORKER_NOTICES,
        contracts.MEASURING_FILE,
    ]
    assert zod["numbers"] == [contracts.NOTICE_SECONDS, contracts.MOST_FAULTS]
    assert zod["suggestionsFile"] == contracts.SUGGESTIONS_FILE
    assert zod["heaviestThrown"] == contracts.HEAVIEST_THROWN
    assert zod["schemas"].keys() == MODELS.keys()


@pytest.mark.parametrize("name", MODELS)
def test_a_model_matches_its_schema(zod, name):
    assert meaning(MODELS[name].model_json_schema()) == meaning(zod["schemas"][name])


def test_the_comparison_notices_another_bound(zod):
    class Percent(contracts.Heartbeat):
        fraction: float = Field(ge=0, le=100)

    assert meaning(Percent.model_json_schema()) != meaning(zod["schemas"]["heartbeat"])

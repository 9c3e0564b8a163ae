"""Finds a model's files. `python -m splat_fighter.vision.models.hub NAME...` only fetches them."""

import sys
from http import HTTPStatus
from pathlib import Path

from huggingface_hub import hf_hub_download, try_to_load_from_cache
from huggingface_hub.errors import EntryNotFoundError

# By name, because a mirror may not list a model's files. Never code, and never a pickle.
_CONFIG, _WEIGHTS = "config.json", "model.safetensors"
_IF_PRESENT = [
    "preprocessor_config.json",
    "tokenizer.json",
    "tokenizer_config.json",
    "special_tokens_map.json",
]


class UnusableModelError(Exception):
    """In a whole sentence."""


def _fetch_if_present(model: str, file: str) -> None:
    try:
        hf_hub_download(model, file)
    except EntryNotFoundError as error:
        # A mirror's plain 404 is reported as the cause of a failure to connect.
        response = getattr(error, "response", None) or getattr(error.__cause__, "response", None)
        if response is None or response.status_code != HTTPStatus.NOT_FOUND:
            raise


def folder_of(model: str) -> str:
    """A folder as it is, or else the cache's copy, or else a download."""
    if Path(model).is_dir():
        return model
    try:
        weights = try_to_load_from_cache(model, _WEIGHTS)
        if not isinstance(weights, str):
            hf_hub_download(model, _CONFIG)
            for file in _IF_PRESENT:
                _fetch_if_present(model, file)
            # Last, so that a cache with the weights has the rest.
            weights = hf_hub_download(model, _WEIGHTS)
    except Exception as error:
        raise UnusableModelError(
            f"{model} could not be downloaded ({type(error).__name__})."
        ) from error
    return str(Path(weights).parent)


if __name__ == "__main__":
    for name in sys.argv[1:]:
        try:
            print(folder_of(name))
        except UnusableModelError as reason:
            print(reason, file=sys.stderr)

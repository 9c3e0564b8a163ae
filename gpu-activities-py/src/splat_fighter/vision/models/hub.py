"""Finds a model's files, before any time is spent on importing PyTorch."""

import sys
from pathlib import Path

from huggingface_hub import snapshot_download

# Never code, and never a pickle.
_FILES = ["*.json", "*.txt", "*.safetensors"]


def folder_of(model: str) -> str:
    """A folder as it is, or else the cache's copy, or else a download. Exits if there is none."""
    if Path(model).is_dir():
        return model
    for cached in (True, False):
        try:
            folder = str(snapshot_download(model, allow_patterns=_FILES, local_files_only=cached))
        except Exception as error:
            reason = f"{type(error).__name__}: {str(error).strip().partition('\n')[0]}"
        else:
            # An interrupted download leaves the small files.
            if any(Path(folder).glob("*.safetensors")):
                return folder
            reason = "it has no safetensors file"
    sys.exit(f"{model} could not be downloaded ({reason})")

"""What can be told of a GLB before any program opens it."""

import base64
import io
import json
import struct
from pathlib import Path
from typing import Any

from PIL import Image

from splat_fighter.refusal import Refusal

MAGIC = b"glTF"
HEADER = struct.Struct("<4sIII4s")
"""The magic, the version, the file's length, and the first chunk's length and kind."""
LONGEST_DOCUMENT = 50_000_000
MOST_TEXTURE_PIXELS = 300_000_000
COMPRESSIONS = {"KHR_draco_mesh_compression", "EXT_meshopt_compression"}
TRIANGLES, STRIP = 4, 5
EXPORT_AGAIN = "Export it again as one binary glTF 2.0 file (.glb), with its textures inside."


def is_model(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(MAGIC)) == MAGIC


def unreadable(name: str, fault: str) -> Refusal:
    return Refusal("damaged", f"The model {name} {fault.rstrip('.')}.", EXPORT_AGAIN)


def check_model(path: Path, max_bytes: int, max_triangles: int) -> bool:
    """Returns whether its meshes are compressed, which Blender as a module cannot undo."""
    name, size = path.name, path.stat().st_size
    if size > max_bytes:
        raise _too_large(name, f"is {size / 1e6:.3g} MB", f"{max_bytes / 1e6:.3g}")
    content = path.read_bytes()
    try:
        _, version, length, text_length, kind = HEADER.unpack_from(content)
        if version != 2 or kind != b"JSON" or text_length > LONGEST_DOCUMENT:
            raise unreadable(name, "is not glTF 2.0")
        if length > size:
            raise unreadable(name, "is incomplete")
        document = json.loads(content[HEADER.size : HEADER.size + text_length])
        _check_inside(name, document)
        is_compressed = not COMPRESSIONS.isdisjoint(document.get("extensionsUsed", []))
        triangles = _triangles(document)
        pixels = _pixels(document, memoryview(content)[HEADER.size + text_length + 8 :])
    except (struct.error, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise unreadable(name, "is damaged") from None
    if triangles > max_triangles:
        raise _too_large(name, f"has {triangles:,} triangles", f"{max_triangles:,}")
    if pixels > MOST_TEXTURE_PIXELS:
        limit = f"{MOST_TEXTURE_PIXELS / 1e6:.0f}"
        raise _too_large(name, f"has {pixels / 1e6:.0f} megapixels of textures", limit)
    return is_compressed


def _check_inside(name: str, document: Any) -> None:
    """Blender would read whatever file a model names, and bake it into the fighter."""
    for entry in [*document.get("buffers", []), *document.get("images", [])]:
        if "uri" in entry and _embedded(entry["uri"]) is None:
            message = f"The model {name} points at another file, {entry['uri'][:80]}."
            raise Refusal("outside-files", message, EXPORT_AGAIN)


def _embedded(uri: str) -> str | None:
    head, mark, content = uri.partition(";base64,")
    return content if head.startswith("data:") and mark else None


def _triangles(document: Any) -> int:
    """As they are shown, so a mesh counts each time that it is used. Loose vertices count too."""

    def count(accessor: int) -> int:
        return max(int(document["accessors"][accessor]["count"]), 0)

    def of_part(part: Any) -> int:
        vertices = count(part["attributes"]["POSITION"])
        corners = count(part["indices"]) if "indices" in part else vertices
        return corners if part.get("mode", TRIANGLES) >= STRIP else max(corners, vertices) // 3

    def copies(node: Any) -> int:
        many = node.get("extensions", {}).get("EXT_mesh_gpu_instancing", {}).get("attributes", {})
        return max(map(count, many.values()), default=1)

    sizes = [sum(map(of_part, mesh["primitives"])) for mesh in document.get("meshes", [])]
    return sum(sizes[it["mesh"]] * copies(it) for it in document.get("nodes", []) if "mesh" in it)


def _pixels(document: Any, binary: memoryview) -> int:
    total = 0
    for image in document.get("images", []):
        if "uri" in image:
            content = base64.b64decode(_embedded(image["uri"]) or "")
        else:
            view = document["bufferViews"][image["bufferView"]]
            content = bytes(binary[view.get("byteOffset", 0) :][: view["byteLength"]])
        try:
            with Image.open(io.BytesIO(content), formats=("JPEG", "PNG", "WEBP")) as picture:
                total += picture.width * picture.height
        except Image.DecompressionBombError:
            total += MOST_TEXTURE_PIXELS + 1
        except OSError:
            continue  # Blender says so, if it is one that the model cannot do without.
    return total


def _too_large(name: str, amount: str, limit: str) -> Refusal:
    message = f"The model {name} {amount}, and the limit is {limit}."
    return Refusal("too-large", message, "Export it with fewer triangles and smaller textures.")

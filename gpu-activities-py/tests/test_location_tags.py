"""Where an upload was made reaches nothing that is published."""

from filming import pattern_video, wallpaper
from PIL import ExifTags, Image
from worker_rig import FRAMES, with_rig

PLACE = "+48.8577+002.2950/"
LIMITS = {name: FRAMES[name] for name in ("maxPhotos", "maxPhotoBytes", "maxPhotoPixels")}


def is_tagged(path):
    if PLACE[1:8].encode() in path.read_bytes():
        return True
    if path.suffix not in (".jpg", ".png"):
        return False
    with Image.open(path) as picture:
        return bool(picture.getexif() or picture.info.get("xmp"))


@with_rig
async def test_no_published_file_has_a_location(rig):
    tags = ("-metadata", f"location={PLACE}", "-movflags", "use_metadata_tags")
    assert is_tagged(pattern_video(rig.blobs / "video", 4, *tags, "-f", "mp4"))
    exif = Image.Exif()
    exif[ExifTags.IFD.GPSInfo] = {
        ExifTags.GPS.GPSLatitudeRef: "N",
        ExifTags.GPS.GPSLatitude: (48.0, 51.0, 27.7),
        ExifTags.GPS.GPSAreaInformation: PLACE.encode(),
    }
    (rig.blobs / "photos").mkdir()
    for number in range(8):
        photo = rig.blobs / f"photos/{number}.{('jpg', 'png')[number % 2]}"
        Image.fromarray(wallpaper(number, 512)).save(photo, exif=exif)
        assert is_tagged(photo)

    photos = {"source": "photos", "kind": "photos", "into": "made/stills"}
    await rig.call("selectFrames", **FRAMES | {"into": "made/frames"})
    await rig.call("selectFrames", **FRAMES | photos)
    await rig.call(
        "checkUpload",
        **LIMITS,
        source="photos",
        into="made/person",
        maxModelBytes=1,
        maxTriangles=1,
    )
    files = [path for path in (rig.blobs / "made").rglob("*") if path.is_file()]
    assert sum(path.suffix in (".jpg", ".png") for path in files) == 10 + 8 + 8
    assert [path for path in files if is_tagged(path)] == []
    assert PLACE[1:8] not in str(rig.entries())

import os
import signal
import struct
import subprocess
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pillow_heif
import pytest
from filming import ffmpeg, film, pattern_video, wallpaper
from PIL import ExifTags, Image

from splat_fighter.frames import FrameOptions, select_frames
from splat_fighter.frames.decode import decode_frames
from splat_fighter.frames.probe import Video
from splat_fighter.frames.spread import SHORTLIST_PER_FRAME, Candidate, Shortlist
from splat_fighter.refusal import Refusal
from splat_fighter.sources import read_sources

PAPER = wallpaper(0)
RED_ON_TOP = "color=blue:size=160x96:rate=10,drawbox=h=48:color=red:t=fill"


def window(left):
    return PAPER[:120, left : left + 160]


def select(source, tmp_path, **options):
    return select_frames(source, tmp_path / "out", FrameOptions(**options))


def first_frame(tmp_path):
    return cv2.imread(tmp_path / "out/images/0000.jpg")


def refusal_of(source, tmp_path, **options):
    with pytest.raises(Refusal) as raised:
        select(source, tmp_path, **options)
    assert raised.value.message.endswith(".") and raised.value.advice.endswith(".")
    return raised.value


def test_blurred_frames_are_passed_over(tmp_path):
    pictures = [
        window(3 * n) if n % 3 == 0 else cv2.blur(window(3 * n), (7, 7)) for n in range(121)
    ]
    sources = select(film(tmp_path / "v.mp4", pictures, 20), tmp_path, max_frames=12)
    assert [round(seconds * 20) % 3 for seconds in sources.values()] == [0] * 12


def test_frames_follow_the_motion_and_are_dated(tmp_path):
    lefts = [0] * 80 + list(range(0, 240, 6))
    fractions = []
    video = film(tmp_path / "v.mp4", [window(left) for left in lefts], 20)
    options = FrameOptions(max_frames=12)
    sources = select_frames(video, tmp_path / "out", options, fractions.append)

    assert sum(seconds >= 4 for seconds in sources.values()) >= 10
    for name, seconds in sources.items():
        saved = cv2.imread(tmp_path / "out/images" / name)
        assert cv2.absdiff(saved, window(lefts[round(seconds * 20)])).mean() < 8
    assert read_sources(tmp_path / "out") == sources
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == ["images", "sources.json"]
    assert fractions == sorted(fractions) and fractions[0] < 0.1 and fractions[-1] == 1


def test_the_shortlist_stays_small_and_covers_a_long_video(tmp_path):
    shortlist, random = Shortlist(tmp_path, max_frames=5), np.random.default_rng(0)
    for index in range(3000):
        shortlist.offer(Candidate(index, index / 100, random.random()), PAPER[:8, :8])
    assert set(tmp_path.iterdir()) == set(map(shortlist.path, shortlist.candidates))
    assert len(shortlist.candidates) <= 5 * SHORTLIST_PER_FRAME
    assert np.diff([0, *(each.index for each in shortlist.candidates), 3000]).max() < 300


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("v.mov", ["-c:v", "libx265", "-x265-params", "log-level=none"]),
        ("v.webm", ["-deadline", "realtime"]),
        ("recorded.webm", ["-deadline", "realtime", "-live", 1]),
        ("v.mkv", ["-output_ts_offset", 7]),
        ("av1.MP4", ["-c:v", "libsvtav1", "-preset", 12]),
        ("v.avi", []),
        ("v.ts", []),
        ("fragments.mp4", ["-movflags", "frag_keyframe+empty_moov"]),
    ],
)
def test_a_container_is_known_by_its_content(tmp_path, name, options):
    blob = pattern_video(tmp_path / name, 4, *options).rename(tmp_path / "salle d'été: 100%d")
    sources = select(blob, tmp_path, max_frames=10, long_side=80)
    assert len(sources) == 10
    assert min(sources.values()) < 0.5 and 3.4 < max(sources.values()) < 4.2
    assert first_frame(tmp_path).shape == (48, 80, 3)


def test_a_trimmed_video_with_longer_sound_is_whole(tmp_path):
    whole = pattern_video(tmp_path / "whole.mp4", 6)
    ffmpeg(
        *("-f", "lavfi", "-i", "sine=duration=9", "-ss", 2, "-i", whole),
        *("-map", 0, "-map", 1, "-c:v", "copy", tmp_path / "v.mp4"),
    )
    assert 3.5 < max(select(tmp_path / "v.mp4", tmp_path).values()) < 4


def test_a_rotation_tag_is_applied_once(tmp_path):
    plain = pattern_video(tmp_path / "plain.mp4", 3, source=RED_ON_TOP)
    ffmpeg("-display_rotation", -90, "-i", plain, "-c", "copy", tmp_path / "v.mp4")
    select(tmp_path / "v.mp4", tmp_path)
    frame = first_frame(tmp_path)
    assert frame.shape == (160, 96, 3)
    assert frame[80, 80].argmax() == 2 and frame[80, 16].argmax() == 0


def test_hdr_keeps_its_colour(tmp_path):
    # BT.709's pure green as an HLG signal in BT.2020. Shown as it is, red is 63% of green.
    source = "color=0x65A034:size=160x96:rate=10,format=rgb24"
    to_hlg = (
        "scale=out_color_matrix=bt2020,format=yuv420p10le,"
        "setparams=color_primaries=bt2020:color_trc=arib-std-b67:colorspace=bt2020nc"
    )
    select(pattern_video(tmp_path / "v.mp4", 3, "-vf", to_hlg, source=source), tmp_path)
    blue, green, red = first_frame(tmp_path)[48, 80]
    assert green > 120 and red < 0.5 * green and blue < 0.5 * green


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"Shopping list: milk, eggs.\n" * 40, "not-a-video"),
        (cv2.imencode(".jpg", window(0))[1].tobytes(), "too-short"),
    ],
    ids=["empty", "text", "photo"],
)
def test_other_files_named_mp4_are_refused(tmp_path, content, cause):
    (tmp_path / "v.mp4").write_bytes(content)
    assert refusal_of(tmp_path / "v.mp4", tmp_path).cause == cause


def test_sound_alone_is_refused(tmp_path):
    sound = pattern_video(tmp_path / "v.mp4", 4, source="sine")
    assert "no picture" in refusal_of(sound, tmp_path).message


def test_a_playlist_of_a_good_video_is_not_followed(tmp_path):
    pattern_video(tmp_path / "good.mp4", 4)
    (tmp_path / "list").write_text("ffconcat version 1.0\nfile good.mp4\n")
    assert refusal_of(tmp_path / "list", tmp_path).cause == "not-a-video"


@pytest.mark.parametrize(
    ("name", "options"),
    [("index-last.mp4", []), ("index-first.mp4", ["-movflags", "faststart"]), ("v.mkv", [])],
)
def test_a_video_cut_off_is_refused(tmp_path, name, options):
    whole = pattern_video(tmp_path / name, 10, *options).read_bytes()
    (tmp_path / "blob").write_bytes(whole[: len(whole) * 2 // 3])
    refusal = refusal_of(tmp_path / "blob", tmp_path)
    assert refusal.cause == "truncated" and "truncated" in refusal.message


@pytest.mark.parametrize("name", ["v.mov", "v.mkv"])
@pytest.mark.parametrize("size", [40, 300])
def test_a_video_cut_off_inside_its_header_is_refused(tmp_path, name, size):
    whole = pattern_video(tmp_path / name, 4, "-movflags", "faststart").read_bytes()
    (tmp_path / "blob").write_bytes(whole[:size])
    assert refusal_of(tmp_path / "blob", tmp_path).cause == "truncated"


def test_a_video_whose_second_half_is_zeros_is_refused(tmp_path):
    whole = pattern_video(tmp_path / "v.mp4", 10, "-movflags", "faststart").read_bytes()
    (tmp_path / "blob").write_bytes(whole[: len(whole) // 2].ljust(len(whole), b"\0"))
    assert refusal_of(tmp_path / "blob", tmp_path).cause == "truncated"


@pytest.mark.parametrize(
    ("seconds", "rate", "cause", "words"),
    [
        (1, 10, "too-short", "lasts 1 second,"),
        (5, 1, "too-short", "too few frames: 5"),
        (20, 10, "too-long", "limit is 6 seconds"),
    ],
)
def test_a_length_out_of_bounds_is_named(tmp_path, seconds, rate, cause, words):
    video = pattern_video(tmp_path / "v.mp4", seconds, "-r", rate, "-frames:v", seconds * rate)
    refusal = refusal_of(video, tmp_path, max_seconds=6)
    assert refusal.cause == cause and words in refusal.message


def photos(tmp_path, count):
    folder = tmp_path / "photos"
    folder.mkdir()
    for number in range(1, count + 1):
        cv2.imwrite(folder / f"{number}.png", window(number))
    return folder


def test_photos_come_upright_in_counting_order_without_strays(tmp_path):
    folder = photos(tmp_path, 10)
    picture = np.zeros((120, 160, 3), np.uint8)
    picture[:60] = 255
    jpeg = cv2.imencode(".jpg", picture)[1].tobytes()
    turn_right = b"Exif\0\0MM" + struct.pack(">HIHHHIHHI", 42, 8, 1, 0x112, 3, 1, 6, 0, 0)
    segment = b"\xff\xe1" + struct.pack(">H", len(turn_right) + 2) + turn_right
    (folder / "0.JPG").write_bytes(jpeg[:2] + segment + jpeg[2:])
    (folder / "notes.txt").write_text("not a photo")

    sources = select(folder, tmp_path, long_side=80)
    assert list(sources.values()) == ["0.JPG", *(f"{number}.png" for number in range(1, 11))]
    frame = first_frame(tmp_path)
    assert frame.shape == (80, 60, 3) and frame[40, 50, 0] > 200 and frame[40, 10, 0] < 50


@pytest.mark.parametrize(("count", "cause"), [(0, "empty"), (3, "too-short"), (13, "too-large")])
def test_a_number_of_photos_out_of_bounds_is_refused(tmp_path, count, cause):
    assert refusal_of(photos(tmp_path, count), tmp_path, max_photos=12).cause == cause


@pytest.mark.parametrize("suffix", [".png", ".jpg"])
def test_a_damaged_photo_is_named(tmp_path, suffix):
    folder = photos(tmp_path, 10)
    whole = cv2.imencode(suffix, window(0))[1].tobytes()
    (folder / f"cut{suffix}").write_bytes(whole[: len(whole) // 2])
    assert f"cut{suffix}" in refusal_of(folder, tmp_path).message


def test_a_heic_with_a_rotation_box_and_an_exif_tag_turns_once(tmp_path):
    folder = photos(tmp_path, 10)
    picture = np.zeros((120, 160, 3), np.uint8)
    picture[:60] = 255
    turn_right = Image.Exif()
    turn_right[ExifTags.Base.Orientation] = 6
    pillow_heif.from_bytes("RGB", (160, 120), picture.tobytes()).save(
        folder / "0", exif=turn_right.tobytes()
    )
    assert b"irot" in (folder / "0").read_bytes()
    select(folder, tmp_path, long_side=80)
    frame = first_frame(tmp_path)
    assert frame.shape == (80, 60, 3) and frame[40, 50, 0] > 200 and frame[40, 10, 0] < 50


def test_a_photo_of_sixteen_bit_greys_keeps_its_shade(tmp_path):
    folder = photos(tmp_path, 10)
    cv2.imwrite(folder / "0.png", np.full((120, 160), 100 * 257, np.uint16))
    select(folder, tmp_path)
    assert first_frame(tmp_path).mean() == pytest.approx(100, abs=1)


@pytest.mark.parametrize(
    ("limit", "words"),
    [({"max_photo_bytes": 1000}, "MB"), ({"max_photo_pixels": 10_000}, "0.0192 megapixels")],
)
def test_a_photo_past_a_limit_is_named(tmp_path, limit, words):
    refusal = refusal_of(photos(tmp_path, 10), tmp_path, **limit)
    assert refusal.cause == "too-large" and "1.png" in refusal.message and words in refusal.message


def test_a_variable_frame_rate_keeps_its_times_and_the_largest_track_is_taken(tmp_path):
    small = pattern_video(tmp_path / "small.mp4", 8, source="color=size=64x48:rate=10")
    large = pattern_video(tmp_path / "large.mp4", 4)
    slower = ("-filter:v:1", "setpts='if(lt(N,20),N,3*N-40)/10/TB'", "-fps_mode", "passthrough")
    ffmpeg("-i", small, "-i", large, "-map", 0, "-map", 1, *slower, tmp_path / "v.mkv")
    times = list(select(tmp_path / "v.mkv", tmp_path).values())
    assert first_frame(tmp_path).shape == (96, 160, 3)
    assert times[-1] == pytest.approx(7.7, abs=0.35)
    assert all(round(10 * time) % 3 == 2 for time in times if time > 2)


@pytest.mark.parametrize(("stopped", "error"), [(True, RuntimeError), (False, Refusal)])
def test_a_video_is_not_blamed_when_ffmpeg_is_stopped_while_opening_it(tmp_path, stopped, error):
    pipe = tmp_path / "video"
    os.mkfifo(pipe)
    pictures = decode_frames(Video(pipe, 0, 160, 96, 4, 120, False), 160, tmp_path / "times")
    with ThreadPoolExecutor() as pool:
        decoding = pool.submit(list, pictures)
        with pipe.open("wb"):
            if stopped:
                pid = subprocess.check_output(["pgrep", "-P", str(os.getpid()), "ffmpeg"])
                os.kill(int(pid), signal.SIGTERM)
        assert type(decoding.exception()) is error

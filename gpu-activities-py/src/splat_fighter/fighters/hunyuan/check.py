"""Has the model make one shape, which fetches its weights and shows that the card can run it."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw

from . import HEADINGS, sculpt


def check() -> None:
    with TemporaryDirectory() as folder:
        ball, picture = Path(folder) / "ball.png", Image.new("RGBA", (512, 512))
        ImageDraw.Draw(picture).circle((256, 256), 200, "grey")
        picture.save(ball)
        sculpt(dict.fromkeys(HEADINGS, ball), Path(folder) / "ball.glb")


if __name__ == "__main__":
    check()

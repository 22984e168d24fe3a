"""Puts our first view of five models beside Model Explorer's and Netron's.

Run from the repository's root: python -m benchmarks.pictures [MODEL ...]
"""

import contextlib
import io
import sys
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from playwright.sync_api import Page
from playwright.sync_api import TimeoutError as PageTimeout

from benchmarks import programs, viewers
from benchmarks.peers import ROOT
from benchmarks.timing import quiet
from tests.browser.lab import browse

WINDOW = {"width": 900, "height": 720}
CAPTION = 34
SHRINK = 0.7


def shoot_ours(page: Page, name: str) -> None:
    with viewers.ours(programs.exported(name)) as served:
        viewers.first_paint(page, served.url)


def shoot_model_explorer(page: Page, name: str) -> None:
    with viewers.model_explorer(programs.exported(name)) as served:
        viewers.first_paint(page, served.url)
        page.wait_for_timeout(2000)  # It animates towards its first view.
        for button in page.get_by_text("Got it").all():
            button.click()


def shoot_netron(page: Page, name: str) -> None:
    with viewers.netron(programs.saved(name)) as url:
        page.goto(url)
        page.get_by_role("button", name="Accept").click()  # Its question about cookies.
        with contextlib.suppress(PageTimeout):  # If it is still at work, the picture shows that.
            page.locator("body.default").wait_for(timeout=60_000)


VIEWERS = {
    "observatory_widgets": shoot_ours,
    "Model Explorer": shoot_model_explorer,
    "Netron": shoot_netron,
}


def side_by_side(shots: dict[str, Image.Image], file: Path) -> None:
    width, height = (round(WINDOW[side] * SHRINK) for side in ("width", "height"))
    sheet = Image.new("RGB", (len(shots) * (width + 4) - 4, CAPTION + height), "#333")
    pen = ImageDraw.Draw(sheet)
    for index, (viewer, shot) in enumerate(shots.items()):
        left = index * (width + 4)
        sheet.paste(shot.resize((width, height), Image.Resampling.LANCZOS), (left, CAPTION))
        pen.text((left + 10, 6), viewer, "white", ImageFont.load_default(18))
    sheet.quantize(128, Image.Quantize.FASTOCTREE).save(file, optimize=True)


def compare(name: str) -> None:
    shots = {}
    for viewer, shoot in VIEWERS.items():
        with browse(viewport=WINDOW) as (page, _):
            page.add_init_script(viewers.WATCH)
            shoot(page, name)
            page.mouse.move(0, 0)  # Nothing should be lit up by the last click.
            page.wait_for_timeout(500)
            shots[viewer] = Image.open(io.BytesIO(page.screenshot()))
    file = ROOT / "docs" / "images" / f"peers-{name}.png"
    side_by_side(shots, file)
    print(f"{file.relative_to(ROOT)!s:<40}{file.stat().st_size / 1e3:5.0f} kB", flush=True)


if __name__ == "__main__":
    quiet()
    for name in sys.argv[1:] or programs.MODELS:
        compare(name)

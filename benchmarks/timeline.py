"""Opening and panning a timeline of a million spans, beside the graph of `benchmarks.pan`.

Run it with `python -m benchmarks.timeline`. A frame's cost is the mean processor time of the
page's scripts, at every zoom from the whole down to single spans or boxes.
"""

import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

from benchmarks.pan import BUDGET_MS, METER, script_seconds
from observatory_widgets import GraphView, TimelineView
from observatory_widgets._profiling.trace import data_of
from tests.browser.lab import browse
from tests.cases import structures
from tests.profiling.timelines import crowd

FRAMES = 60


def open_page(page: Page, make: Callable[[], Any], file: Path) -> float:
    """The seconds from the call in Python to the first frame in the browser."""
    began = time.perf_counter()
    make().to_html(file)
    made = time.perf_counter()
    page.goto(file.as_uri())
    page.locator("[data-ow-ready]").wait_for()
    page.evaluate("nextFrame()")
    now, size = time.perf_counter(), file.stat().st_size / 1e6
    print(
        f"  opens in {made - began:.2f} s of Python, {now - made:.2f} s of browser; {size:.1f} MB"
    )
    return now - began


def pan(page: Page, key: str, presses: int, stops: int) -> list[float]:
    """Drag to and fro at some zooms, and return the milliseconds of a frame at each."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    canvas, costs = page.locator("canvas").first, []
    for _ in range(stops):
        box = canvas.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        page.mouse.move(x, y)
        page.mouse.down()
        before = script_seconds(session)
        for step in range(FRAMES):
            swing = abs(step % 40 - 20) - 10
            page.mouse.move(x + 12 * swing, y + 6 * swing)
            page.evaluate("nextFrame()")
        costs.append(1000 * (script_seconds(session) - before) / FRAMES)
        page.mouse.up()
        for _ in range(presses):
            canvas.press(key)
    session.detach()
    print("  ms a frame, by zoom:", " ".join(f"{cost:.2f}" for cost in costs))
    return costs


def main() -> None:
    graph, trace = structures.load("llama80_decomp"), crowd(1_000_300)
    with tempfile.TemporaryDirectory() as folder, browse() as (page, _):
        page.add_init_script(METER)
        print(f"Graph of {len(graph):,} nodes, all open")
        graph_opens = open_page(page, lambda: GraphView(graph), Path(folder) / "graph.html")
        for key in "e++":
            page.locator("canvas").first.press(key)
        graph_costs = pan(page, "-", 2, 8)
        print(f"Timeline of {len(data_of(trace).spans):,} spans")
        opens = open_page(page, lambda: TimelineView(trace), Path(folder) / "timeline.html")
        costs = pan(page, "+", 5, 8)
    mean = statistics.mean(costs) / statistics.mean(graph_costs)
    print(
        f"Timeline over graph: opening {opens / graph_opens:.2f}, a mean frame {mean:.2f},", end=" "
    )
    print(f"the worst zoom {max(costs) / max(graph_costs):.2f} (budget {BUDGET_MS:.2f} ms a frame)")


if __name__ == "__main__":
    main()

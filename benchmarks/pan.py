"""Script time per frame while panning an 80-layer Llama with every group open.

Run it with `python -m benchmarks.pan`. The budget is a quarter of a 60 Hz frame. `CPU ms` is the
mean processor time. The other two are by the clock, so a busy machine adds to them.
"""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import CDPSession, Page

from observatory_widgets import GraphView
from tests.browser.canvas import Canvas
from tests.browser.lab import browse
from tests.cases import structures

BUDGET_MS = 1000 / 60 / 4
FRAMES = 90

# Times every animation frame callback, and every pointer event from first listener to last.
METER = """
window.spent = 0;
window.frames_ = [];
const request = requestAnimationFrame;
window.nextFrame = () => new Promise((done) => request(() => done()));
window.requestAnimationFrame = (callback) => request((now) => {
  const start = performance.now();
  callback(now);
  frames_.push(spent + performance.now() - start);
  spent = 0;
});
let began;
addEventListener("pointermove", () => { began = performance.now() }, true);
addEventListener("pointermove", () => { spent += performance.now() - began });
"""


def pan(page: Page, canvas: Canvas) -> list[float]:
    """Drag up and down with the real mouse, and return each frame's milliseconds."""
    box = canvas.element.bounding_box()
    x, y = box["x"] + 20, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.evaluate("nextFrame().then(() => { frames_.length = spent = 0 })")
    for step in range(FRAMES):
        page.mouse.move(x + step % 7, y + 12 * (abs(step % 40 - 20) - 10))
        page.evaluate("nextFrame()")
    page.mouse.up()
    return page.evaluate("frames_")


def script_seconds(session: CDPSession) -> float:
    """The processor time that the page's scripts have used, by the browser's own count."""
    metrics = session.send("Performance.getMetrics")["metrics"]
    return next(metric["value"] for metric in metrics if metric["name"] == "ScriptDuration")


def main() -> None:
    graph = structures.load("llama80_decomp")
    view = GraphView(graph)
    ops = [node.id for node in graph if node.kind == "op"]
    view.add_layer("Depth", {name: index % 101 for index, name in enumerate(ops)})
    view.selected = [ops[len(ops) // 2]]
    with tempfile.TemporaryDirectory() as folder, browse() as (page, _):
        page.add_init_script(METER)
        page.goto(view.to_html(Path(folder) / "pan.html").as_uri())
        root = page.locator("[data-ow-ready]")
        canvas = Canvas(root)
        canvas.element.press("e")
        print(f"{len(graph):,} nodes, {len(canvas.boxes()):,} boxes and groups, all open")
        print(
            f"{'scale':>8} {'CPU ms':>8} {'median ms':>10} {'p95 ms':>8}   (budget {BUDGET_MS:.2f})"
        )
        for _ in range(2):
            canvas.element.press("+")
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})
        scale = None
        while scale != (scale := canvas.scale):
            before = script_seconds(session)
            times = sorted(pan(page, canvas))
            cpu = 1000 * (script_seconds(session) - before) / len(times)
            median, p95 = statistics.median(times), times[-len(times) // 20]
            print(f"{scale:8.4f} {cpu:8.2f} {median:10.2f} {p95:8.2f}")
            for _ in range(2):
                canvas.element.press("-")


if __name__ == "__main__":
    main()

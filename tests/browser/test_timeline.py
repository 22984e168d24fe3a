"""TimelineView in an exported page."""

import pytest
from playwright.sync_api import expect

import observatory_widgets as ow
from observatory_widgets._profiling.trace import data_of
from observatory_widgets._trace.spans import SpanLabel, Track
from tests.browser.canvas import Canvas
from tests.profiling.timelines import MAIN, crowd, graph, three_runs, trace_of


def probe(root):
    root.evaluate("() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    return root.evaluate("(view) => view.probe()")


def bars(root, **wanted):
    return [bar for bar in probe(root)["bars"] if wanted.items() <= bar.items()]


def middle(root, name):
    bar = bars(root, name=name)[0]
    return {"x": bar["x"] + bar["width"] / 2, "y": bar["y"] + bar["height"] / 2}


def drag(root, start, end, y):
    """Drag from one time to another."""
    seen, box, mouse = probe(root), root.locator("canvas").bounding_box(), root.page.mouse
    (low, high), (left, right) = seen["window"], seen["pixels"]
    xs = [box["x"] + left + (t - low) / (high - low) * (right - left) for t in (start, end)]
    mouse.move(xs[0], box["y"] + y)
    mouse.down()
    mouse.move(xs[1], box["y"] + y, steps=3)
    mouse.up()


def test_a_gpus_track_counts_once_and_a_linked_graph_shows_the_remainder(show):
    gpu, ours = MAIN._replace(thread="GPU"), {"method": "forward"}
    rows = [
        (SpanLabel("delegate", "scope", **ours), MAIN, 0, 1000, 0),
        (SpanLabel("shader", node="conv", **ours), gpu, 0, 600, 0),
        (SpanLabel("staging", **ours), gpu, 700, 100, 0),
    ]
    view = ow.TimelineView(trace_of(rows, records={"forward": ow.Record("runtime", graph())}))
    assert list(view.totals.own_ms) == pytest.approx([0.6, 0.3, 0.1])
    totals = show(view).get_by_label("Totals")
    expect(totals.locator(".ow-lead-in")).to_have_text("Own time by name: 1 ms")
    expect(totals.get_by_role("button").nth(1)).to_contain_text("300 µs")
    linked = ow.GraphView(graph())
    ow.link(view, linked)
    expect(show(linked).get_by_label("Legend")).to_contain_text(
        "On no layer: 40% of the time (10% in kernels with no sure layer, 30% between kernels)"
    )


def test_it_opens_on_the_median_run_and_zooms_and_pans(show, page):
    root = show(ow.TimelineView(three_runs()))
    canvas = root.locator("canvas")
    assert probe(root)["window"] == pytest.approx([8000, 10000], abs=45)
    expect(root.get_by_label("Run").locator(":checked")).to_have_text("Run 2 (median), 2 ms")
    canvas.hover(position=middle(root, "IGEMM"))
    expect(root.get_by_role("tooltip")).to_contain_text("duration: 800 µs")
    canvas.dblclick(position=middle(root, "IGEMM"))
    assert probe(root)["window"] == pytest.approx([8120, 9080])
    drag(root, 8500, 8600, 300)
    assert probe(root)["window"] == pytest.approx([8020, 8980], abs=2)
    page.keyboard.press("f")
    assert len(bars(root, name="IGEMM", marked=True)) == 3
    page.keyboard.press("ArrowLeft")
    expect(root.get_by_label("Details")).to_contain_text("1.2 ms")
    root.get_by_label("Run").select_option(label="Run 1, 3 ms")
    assert probe(root)["window"] == pytest.approx([3970, 7030])


def test_pixels_are_painted_where_the_spans_are_after_a_pan(show):
    root = show(ow.TimelineView(three_runs()))
    drag(root, 8500, 8633, 300)
    (bar,) = bars(root, name="IGEMM")
    read = "(c, y) => [...c.getContext('2d').getImageData(0, y, c.width, 1).data]"
    line = root.locator("canvas").evaluate(read, bar["y"] + 2)
    blue = [x for x in range(len(line) // 4) if line[4 * x + 2] - line[4 * x] > 40]
    assert blue == list(range(bar["x"], bar["x"] + bar["width"] - 1))


def test_a_range_has_totals_at_the_chosen_depth(show, page):
    root = show(ow.TimelineView(three_runs()))
    totals = root.get_by_label("Totals").get_by_role("button")
    expect(totals.first).to_have_text("stem.conv2.4 ms40%")
    drag(root, 8100, 9500, 45)
    expect(root.get_by_label("Totals")).to_contain_text("Range of 1.4 ms")
    expect(totals.first).to_contain_text("stem.conv800 µs")
    root.get_by_label("Depth").select_option("operator")
    expect(totals.first).to_contain_text("delegate1.1 ms")
    assert not bars(root, name="IGEMM")
    root.locator("canvas").press("Escape")
    expect(root.get_by_label("Totals")).to_contain_text("Whole trace")


def test_search_reaches_a_closed_track_among_hundreds(show, page):
    tracks = [MAIN._replace(tid=n, thread=f"t{n}") for n in range(300)]
    rows = [(SpanLabel("work"), track, 0, 1e6) for track in tracks]
    rows += [(SpanLabel("<b>rare</b>"), tracks[n], 1000 * n, 2) for n in (150, 299)]
    root = show(ow.TimelineView(trace_of(rows)))
    root.get_by_label("Close or open all tracks").click()
    assert not bars(root)
    root.locator("canvas").press("/")
    page.keyboard.type("RARE")
    expect(root.get_by_role("status")).to_have_text("2 spans")
    page.keyboard.press("Shift+Enter")
    expect(root.get_by_role("status")).to_have_text("2 of 2")
    (bar,) = bars(root, current=True)
    assert (bar["track"], bar["width"] > 10) == ("app · t299", True)
    expect(root.get_by_role("heading", name="<b>rare</b>")).to_be_visible()
    root.get_by_label("Next match").click()
    assert bars(root, current=True)[0]["track"] == "app · t150"


def test_a_crowded_row_has_a_bar_a_pixel_and_loses_no_span(show):
    trace = crowd(20_000, threads=1)
    root = show(ow.TimelineView(trace))
    drawn = bars(root)
    assert sum(bar["spans"] for bar in drawn) == pytest.approx(len(data_of(trace).spans), abs=3)
    assert len(drawn) < 3 * root.locator("canvas").bounding_box()["width"]


def test_the_graph_of_another_stage_is_linked_on_the_page(page, tmp_path):
    view, other = ow.TimelineView(three_runs()), ow.GraphView(graph("f_"))
    ow.link(view, other)
    view.selected = ["linear"]
    page.goto(view.to_html(tmp_path / "linked.html").as_uri())
    root = page.locator(".ow-timeline")
    canvas = Canvas(page.locator(".ow-view[data-ow-ready]:not(.ow-storage)"))
    assert canvas.box(node="f_linear", selected=True)["value"] == pytest.approx(0.6)
    assert bars(root, current=True)[0]["node"] == "linear"
    root.locator("canvas").click(position=middle(root, "IGEMM"))
    assert canvas.selected() == ["f_conv", "f_relu"]
    canvas.click(node="f_linear")
    assert [bar["name"] for bar in bars(root, marked=True)] == ["addmm.out", "head"]
    canvas.click(node="f_x")
    expect(root.get_by_label("Details")).to_contain_text("No span here")


def test_a_node_with_several_kernels_shows_its_longest(show):
    ours = {"node": "conv", "method": "forward"}
    rows = [
        (SpanLabel("pack", **ours), MAIN, 0, 1, 0),
        (SpanLabel("gemm", **ours), MAIN, 10, 5000, 0),
        (SpanLabel("unpack", **ours), MAIN, 5020, 2, 0),
    ]
    view = ow.TimelineView(trace_of(rows, records={"forward": ow.Record("runtime", graph())}))
    view.selected = ["conv"]
    root = show(view)
    assert [bar["name"] for bar in bars(root, current=True)] == ["gemm"]
    assert probe(root)["window"][1] >= 5010


def test_cycles_have_their_own_axis(show):
    npu = Track(2, 1, "npu", "core", "cycles")
    root = show(
        ow.TimelineView(trace_of([(SpanLabel("a"), MAIN, 0, 5), (SpanLabel("b"), npu, 0, 4000)]))
    )
    assert [bar["name"] for bar in bars(root)] == ["a"]
    root.get_by_label("Axis", exact=True).select_option("cycles")
    assert [bar["name"] for bar in bars(root)] == ["b"]
    expect(root.get_by_label("Totals").get_by_role("button")).to_have_text("b4k cycles100%")


def test_empty_and_damaged_views_say_so(show):
    expect(show(ow.TimelineView(trace_of([])))).to_contain_text("This trace has no spans")
    view = ow.TimelineView(trace_of([(SpanLabel("a"), MAIN, 0, 5)]), depth="network")
    root = show(view)
    expect(root.get_by_text("no spans at this level")).to_be_visible()
    root.get_by_label("Depth").select_option("kernel")
    root.locator("canvas").hover()
    assert len(bars(root)) == 1
    view._columns = view._columns[:-8]
    expect(show(view).get_by_role("alert")).to_contain_text("could not be drawn")

"""TimelineView, as Python sees it."""

import base64
import io
import json
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import observatory_widgets as ow
from observatory_widgets._profiling.trace import Trace
from observatory_widgets._trace.spans import SpanLabel, Spans, Track
from tests.profiling.timelines import MAIN, crowd, graph, three_runs, trace_of

NPU = Track(2, 1, "npu", "core", "cycles")


def own(view):
    return dict(zip(view.totals.name, view.totals.iloc[:, -2], strict=True))


def test_totals_follow_the_range_and_the_depth():
    view = ow.TimelineView(three_runs())
    assert own(view) == {"IGEMM": 2.4, "addmm.out": 1.8, "delegate": 1.2, "forward": 0.6}
    view.range = (300, 700)
    assert own(view) == {"IGEMM": 0.2, "addmm.out": 0.1, "delegate": 0.1, "forward": 0}
    assert view.totals.share.tolist() == [0.5, 0.25, 0.25, 0]
    view.depth = "operator"
    assert own(view) == {"delegate": 0.3, "addmm.out": 0.1, "forward": 0}
    view.depth = 1
    assert own(view) == {"forward": 0.4}
    view.range = (1500, 2000)
    assert view.totals.empty


@pytest.mark.parametrize("seed", range(20))
def test_totals_give_each_instant_to_one_span_even_where_spans_cross(seed):
    random = np.random.default_rng(seed)
    tracks = [MAIN, MAIN._replace(tid=2)]
    drawn = random.integers(0, (2, 40, 25), (30, 3)).tolist()
    shapes = dict.fromkeys(map(tuple, [[0, 0, 3], *drawn]))
    roles = ("kernel", "scope", "kernel", "summary")
    rows = [
        (SpanLabel(f"s{n}", roles[n % 4]), tracks[track], start, length)
        for n, (track, start, length) in enumerate(shapes)
    ]
    view = ow.TimelineView(trace_of(rows))
    view.range = low, high = int(random.integers(0, 30)), int(random.integers(30, 70))
    expected = Counter()
    for track in tracks:
        counted = [row for row in rows if row[1] == track and row[0].role != "summary"]
        for tick in range(low, high):
            if holding := [row for row in counted if row[2] <= tick < row[2] + row[3]]:
                expected[max(holding, key=lambda row: (row[2], -row[3]))[0].name] += 1e-3
    assert {name: ms for name, ms in own(view).items() if ms} == pytest.approx(expected)


def test_a_file_has_the_totals_of_its_table():
    view = ow.TimelineView(Path(__file__).parents[1] / "trace" / "spans.htrace")
    assert view.totals.own_ms.sum() == pytest.approx(view.trace.table().total_ms.sum())


def test_modules_span_their_kernels_within_a_run_and_are_never_counted():
    paths = ["net.block.0.a", "net.block.0", "", "net.block.0.b", "net.block.1.a", "net.fc"]
    paths += ["net.block.1.a"] * 2
    rows = [(SpanLabel("k", module=p), MAIN, 10 * n, 8, n // 7) for n, p in enumerate(paths)]
    view = ow.TimelineView(trace_of(rows))
    spans = view._chart.spans
    added = np.flatnonzero(spans.track == 1)
    found = [(spans.labels[spans.label[n]].name, spans.start[n], spans.duration[n]) for n in added]
    assert found == [("block.0", 0, 38), ("block.1", 40, 8), ("block.1", 60, 8), ("block.1", 70, 8)]
    assert view.totals.own_ms.sum() == pytest.approx(0.064)


def test_cycles_are_never_added_to_time():
    view = ow.TimelineView(
        trace_of([(SpanLabel("a"), MAIN, 7, 5), (SpanLabel("b"), NPU, 900, 4000)])
    )
    view.range = (0, 2)
    assert own(view) == {"a": 0.002}
    view.unit = "cycles"
    assert view.range is None
    assert view.totals[["name", "own_cycles"]].to_numpy().tolist() == [["b", 4000]]


def test_a_link_to_another_stage_selects_both_ways_and_colours_by_time():
    view, other = ow.TimelineView(three_runs()), ow.GraphView(graph("f_"))
    ow.link(other, view)
    assert other.colour_by == "Time"
    assert other._pane.layers["Time"].values == pytest.approx({"f_conv": 0.8, "f_linear": 0.6})
    view.selected = ["linear"]
    assert other.selected == ["f_linear"]
    other.selected = ["f_relu"]
    assert view.selected == ["relu"]


def test_the_time_layer_has_the_medians_of_the_table():
    conv = SpanLabel("conv", node="conv", method="forward")
    rows = [(conv, MAIN, 10_000 * run, time, run) for run, time in enumerate((9000, 100, 200))]
    rows += [(conv._replace(name="pack"), MAIN, 10_000 * run + 9500, 10, run) for run in range(3)]
    trace = trace_of(rows, records={"forward": ow.Record("runtime", graph())})
    linked, plain, table = ow.GraphView(graph()), ow.GraphView(graph()), trace.table(by="node")
    ow.link(ow.TimelineView(trace), linked)
    plain.add_layer("Time", table)
    assert table.p50_ms.tolist() == pytest.approx([0.21])
    for view in (linked, plain):
        assert view._pane.layers["Time"].values == pytest.approx({"conv": 0.21})


def test_a_click_on_the_selected_span_asks_a_linked_graph_to_reveal_its_node():
    view, other = ow.TimelineView(three_runs()), ow.GraphView(graph())
    link = ow.link(view, other)
    view.set_state({"_clicks": 1})
    link.unlink()
    view.set_state({"_clicks": 2})
    assert other._reveals == 1


def test_linking_replaces_only_the_layer_of_the_same_trace():
    other, second = ow.GraphView(graph()), three_runs()
    second.name = "int8"
    for trace in (three_runs(), three_runs(), second):
        ow.link(ow.TimelineView(trace), other)
    assert [name for name in other.layers if "Time" in name] == ["Time", "Time in int8"]


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("depth", "op", "'network', 'worker'"),
        ("depth", 0, "count of rows"),
        ("range", (5, 5), "a later end"),
        ("range", (0, float("nan")), "a later end"),
        ("unit", "cycles", r"one of \['us'\]"),
        ("colour_by", "time", "'op', 'backend'"),
        ("selected", ["nope"], "no node 'nope'"),
    ],
)
def test_a_wrong_setting_says_what_is_offered(name, value, message):
    with pytest.raises(ValueError, match=message):
        setattr(ow.TimelineView(three_runs()), name, value)


def test_what_cannot_be_shown_or_linked_is_refused():
    with pytest.raises(TypeError, match=r"pass profile\("):
        ow.TimelineView(graph())
    with pytest.raises(ValueError, match="names no nodes"):
        ow.link(ow.TimelineView(crowd(500)), ow.GraphView(graph()))
    zeros = np.zeros(2_000_001, np.int32)
    with pytest.raises(ValueError, match="2,000,001 spans"):
        ow.TimelineView(Trace("big", Spans([SpanLabel("a")], [MAIN], zeros, zeros, zeros, zeros)))


def test_the_output_has_a_stable_text_a_picture_and_plain_data():
    view = ow.TimelineView(three_runs())
    bundle, _ = view._repr_mimebundle_()
    assert repr(view) == "TimelineView('demo', 2 tracks)"
    picture = Image.open(io.BytesIO(base64.b64decode(bundle["image/png"]))).convert("RGB")
    # The median run fills the width, so its conv lies from a tenth to a half of the third row.
    blue = [x for x in range(picture.width) if np.ptp(picture.getpixel((x, 114))) > 50]
    assert (blue[0], blue[-1]) == pytest.approx((14 + 83, 14 + 416), abs=3)
    state = view._page_section().state
    assert json.loads(json.dumps(state, allow_nan=False)) == state
    empty = ow.TimelineView(trace_of([]))
    assert empty.totals.empty
    assert "image/png" in empty._repr_mimebundle_()[0]

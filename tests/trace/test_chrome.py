"""Reading and writing Chrome trace JSON."""

import json
import random
from collections import Counter

import numpy as np
import pytest
import torch

from observatory_widgets._trace import write
from observatory_widgets._trace.nesting import self_times
from observatory_widgets._trace.read import read_text_trace
from observatory_widgets._trace.spans import LEVELS, SpanLabel, Spans, Track
from observatory_widgets._trace.write import write_chrome


def event(name, ts, dur=None, ph="X", **more):
    times = {"ts": ts} if dur is None else {"ts": ts, "dur": dur}
    return {"name": name, "ph": ph, "pid": 1, "tid": 1, **times, **more}


def slices(spans):
    names = [spans.labels[label].name for label in spans.label]
    return sorted(zip(names, spans.start + spans.origin, spans.duration, strict=True))


def assert_same(first, second):
    assert (first.labels, first.tracks, first.origin) == (
        second.labels,
        second.tracks,
        second.origin,
    )
    for column in ("label", "track", "start", "duration", "run"):
        assert np.array_equal(getattr(first, column), getattr(second, column)), column


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "trace"
        path.write_text(content if isinstance(content, str) else json.dumps(content))
        return read_text_trace(path)

    return read


TWO = ",\n".join(map(json.dumps, [event("b", 12, 3), event("a", 10, 8.5, args={"a": 1})]))


@pytest.mark.parametrize(
    "form",
    [
        "[%s]",
        "[%s",
        "[%s,\n",
        "[%s,]",
        "[%s, {}]",
        '{"traceEvents": [%s]}',
        '{"b": [], "traceEvents" : [%s,], "a": 1}',
    ],
)
def test_the_forms_of_a_list(read, form):
    spans, notes = read(form % TWO)
    assert (slices(spans), notes) == ([("a", 10, 8.5), ("b", 12, 3)], [])


@pytest.mark.parametrize("opening", ["[", '{"traceEvents": ['])
def test_a_last_event_cut_anywhere_is_skipped(read, opening):
    last = json.dumps(event("c", 1.5, 2))
    for length in range(1, len(last)):
        with pytest.warns(UserWarning, match="cut off in line 3"):
            assert len(read(f"{opening}{TWO},\n{last[:length]}")[0]) == 2


@pytest.mark.parametrize(
    "bad",
    [
        "oops",
        "7",
        '{"name": "c"}',
        '{"ph": "X", "ts": 1,',
        json.dumps(event("c", "soon", 1)),
        json.dumps(event("c", 1, -5)),
        json.dumps(event("c", 1, float("inf"))),
        json.dumps(event("c", 1, 1, pid=[1])),
    ],
)
def test_a_bad_event_is_named_by_its_line(read, bad):
    with pytest.raises(ValueError, match="trace, line 3"):
        read(f'{{"traceEvents": [{TWO},\n{bad},\n{TWO}]}}')


def test_text_after_the_end_is_an_error(read):
    with pytest.raises(ValueError, match="line 3: this is not JSON"):
        read(f"[{TWO}]\n[{TWO}]")


def test_ids_and_times_may_be_text(read):
    spans, _ = read([event("a", "10.5", None, "B", pid="1"), event("a", 12, None, "E", tid="1")])
    assert slices(spans) == [("a", 10.5, 1.5)]


def test_a_large_clock_keeps_its_nanoseconds(read):
    spans, _ = read([event("a", 7345565805903.804, 0.003), event("b", 7345565805903.807, 1)])
    assert spans.start.tolist() == [0.804, 0.807]


def test_metadata_names_and_sorts_the_tracks(read):
    def told(name, pid, tid, /, **args):
        return {"ph": "M", "name": name, "pid": pid, "tid": tid, "args": args}

    spans, _ = read(
        [
            *(event("a", 0, 1, pid=p, tid=t) for p, t in [("gpu", 7), (1, 1), (1, 2), (2, 1)]),
            told("process_name", "1", 0, name="python"),
            told("thread_name", 1, 2, name="loader"),
            told("thread_sort_index", 1, 2, sort_index=-1),
            told("process_sort_index", 2, 0, sort_index=-1),
        ]
    )
    assert [track[2:4] for track in spans.tracks] == [
        ("process 2", "thread 1"),
        ("python", "loader"),
        ("python", "thread 1"),
        ("gpu", "thread 7"),
    ]
    assert spans.track.tolist() == [3, 2, 1, 0]


@pytest.mark.parametrize("shuffle", [False, True])
def test_begins_find_their_ends(read, tmp_path, shuffle):
    def fill(rng, start, end, depth):
        while start < end and depth < 4 and rng.random() < 0.8:
            stop, name = rng.randint(start, end), f"{rng.choice('ab')}{depth}"
            expected.append((name, start, stop - start))
            events.append(event(name, start, None, "B"))
            fill(rng, start, stop, depth + 1)
            events.append(event(name, stop, None, "E"))
            if not shuffle and rng.random() < 0.5:
                del events[-1]["name"]
            start = stop + (shuffle and stop == start)

    for seed in range(50):
        rng = random.Random(seed)
        events, expected = [event("x", 0, 1, tid=2)], [("x", 0, 1)]
        fill(rng, 0, 40, 0)
        spans, _ = read(rng.sample(events, len(events)) if shuffle else events)
        assert slices(spans) == sorted(expected), seed
        assert_same(read_text_trace(write_chrome(spans, tmp_path / "out"))[0], spans)


def test_what_is_not_drawn_is_told_and_written(read, tmp_path):
    others = [
        event("open", 1, None, "B"),
        event("mark", 2, None, "i"),
        event("fetch", 1, None, "b", id=1),
        event("fetch", 9, None, "e", id=1),
    ]
    spans, notes = read(
        {"x": 1, "traceEvents": [event("", 0, None, "E"), event("a", 0, 3), *others]}
    )
    assert "no beginning are left out: 1" in notes[0]
    assert "never end (1), instant events (1), async events (2)" in notes[1]
    written = json.loads(write_chrome(spans, tmp_path / "out").read_text())
    assert written == {"x": 1, "traceEvents": [event("a", 0, 3), *others]}
    late = json.loads(write_chrome(spans, tmp_path / "out", start_time=4).read_text())
    assert late["traceEvents"] == [others[0], *others[2:]]


def test_a_span_that_does_not_nest_is_written_apart(read, tmp_path):
    spans, _ = read([event("a", 0, 5), event("b", 3, 5), event("c", 5, 1)])
    path = write_chrome(spans, tmp_path / "out")
    assert [e["tid"] for e in json.loads(path.read_text())["traceEvents"]] == [
        1,
        "1 (overlap 1)",
        1,
    ]
    assert_same(read_text_trace(path)[0], spans)


def test_torch_profiler_agrees_on_each_op(tmp_path):
    model = torch.nn.Sequential(torch.nn.Linear(8, 8), torch.nn.ReLU(), torch.nn.Linear(8, 8))
    with torch.profiler.profile(with_stack=True) as profiler, torch.profiler.record_function("all"):
        model(torch.ones(2, 8))
    profiler.export_chrome_trace(str(tmp_path / "torch.json.gz"))
    spans, _ = read_text_trace(tmp_path / "torch.json.gz")
    times = Counter()
    for label, time in zip(spans.label, self_times(spans), strict=True):
        if spans.labels[label].role == "kernel":
            times[spans.labels[label].name] += time
    ops = [op for op in profiler.key_averages() if op.key.startswith("aten::")]
    assert times == pytest.approx({op.key: op.self_cpu_time_total for op in ops}, abs=0.01)
    assert {label.module for label in spans.labels if label.name == "aten::addmm"} == {
        "Sequential_0.Linear_0",
        "Sequential_0.Linear_1",
    }
    assert_same(read_text_trace(write_chrome(spans, tmp_path / "out.gz"))[0], spans)


def test_a_gpu_kernel_takes_the_module_that_launched_it(read):
    spans, _ = read(
        [
            event("nn.Module: Linear_0", 0, 10, cat="python_function"),
            event("cudaLaunchKernel", 2, 1, cat="cuda_runtime", args={"correlation": 5}),
            event("gemm", 20, 7, cat="kernel", pid=0, args={"correlation": 5}),
            event("other", 1, 2, cat="kernel", pid=0, args={"correlation": 6}),
            event("step", 0, 30, cat="gpu_user_annotation", pid=0),
        ]
    )
    kernels = {label.name: label.module for label in spans.labels if label.role == "kernel"}
    assert kernels == {"gemm": "Linear_0", "other": None}
    assert self_times(spans).tolist() == [9, 1, 7, 2, 0]


def random_spans(seed):
    rng = np.random.default_rng(seed)
    labels = [
        SpanLabel(f'é"{i}\n', "scope", level, f"n{i}", "a.b", None, "x", "forward", ("n",), (i, 2))
        for i, level in enumerate(LEVELS)
    ]
    tracks = [Track(0, 0, "p", "t"), Track(0, "npu", "p", "NPU", "cycles")]
    label, track, run = (rng.integers(n, size=40, dtype=np.int32) for n in (4, 2, 3))
    times = rng.random(40) * 99, rng.random(40) * 20
    return Spans(labels, tracks, label, track, *times, run if seed % 2 else None, 2**60 + 1)


@pytest.mark.parametrize("seed", range(10))
def test_our_own_output_reads_back_and_nests(tmp_path, seed):
    spans = random_spans(seed)
    path = write_chrome(spans, tmp_path / "out")
    assert_same(read_text_trace(path)[0], spans)
    events = json.loads(path.read_text())["traceEvents"]
    titles = {e["tid"]: e["args"]["name"] for e in events if e["name"] == "thread_name"}
    drawn = [e for e in events if e["ph"] == "X"]
    assert ["cycles" in titles[e["tid"]] for e in drawn] == (spans.track == 1).tolist()
    for a in drawn:
        for b in (e for e in drawn if e["tid"] == a["tid"]):
            assert not a["ts"] < b["ts"] < a["ts"] + a["dur"] < b["ts"] + b["dur"]


def test_the_level_and_the_window_choose_the_spans(tmp_path):
    spans = random_spans(1)
    path = write_chrome(spans, tmp_path / "out", display="worker", start_time=30, end_time=60)
    wanted = (spans.label < 2) & (spans.start <= 60) & (spans.start + spans.duration >= 30)
    assert read_text_trace(path)[0].start.tolist() == spans.start[wanted].tolist() != []


@pytest.mark.parametrize(("old", "new"), [('"label": 3', '"label": 4'), ("scope", "nope")])
def test_our_own_output_is_checked(read, tmp_path, old, new):
    with pytest.raises(ValueError, match=r"otherData\.observatory"):
        read(write_chrome(random_spans(1), tmp_path / "out").read_text().replace(old, new))


def test_a_failed_write_keeps_the_old_file(tmp_path, monkeypatch):
    def full_disk(*_):
        yield "{}"
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(write, "native_events", full_disk)
    (tmp_path / "out").write_text("old")
    with pytest.raises(OSError, match=r"out: No space"):
        write_chrome(random_spans(0), tmp_path / "out")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]

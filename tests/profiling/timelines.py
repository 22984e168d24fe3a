"""Traces with known times, for the timeline's tests and its benchmark."""

import numpy as np

from observatory_widgets import Graph, Record
from observatory_widgets._profiling.trace import Trace
from observatory_widgets._trace.spans import SpanLabel, Spans, Track

MAIN = Track(1, 1, "app", "main")
LAYERS = (("conv", "stem.conv"), ("relu", "stem.act"), ("linear", "head.fc"))


def graph(prefix=""):
    """A chain of three layers. With a prefix, it is another stage, whose ids all differ."""
    nodes = [{"id": f"{prefix}x", "kind": "input"}]
    for op, module in LAYERS:
        nodes.append({"id": prefix + op, "op": op, "inputs": [nodes[-1]["id"]], "module": module})
    end = {"id": f"{prefix}out", "kind": "output", "inputs": [nodes[-1]["id"]]}
    return Graph.from_dict({"nodes": [*nodes, end]})


def trace_of(rows, name="demo", records=None):
    """From rows of (label, track, start, duration) and perhaps a run."""
    labels, tracks = (list(dict.fromkeys(row[at] for row in rows)) for at in (0, 1))
    columns = [
        np.array([labels.index(row[0]) for row in rows], np.int32),
        np.array([tracks.index(row[1]) for row in rows], np.int32),
        *(np.array([row[at] for row in rows], float) for at in (2, 3)),
    ]
    runs = np.array([row[4] for row in rows], np.int32) if rows and rows[0][4:] else None
    return Trace(name, Spans(labels, tracks, *columns, runs), records)


def three_runs():
    """Runs of 1000, 3000 and 2000 µs, from 0, 4000 and 8000.

    In tenths of a run: a delegate from 0 to 6 that has a fused conv from 1 to 5, then a linear
    from 6 to 9.
    """
    ours = {"method": "forward"}
    conv = SpanLabel("IGEMM", "kernel", "kernel", "conv", "stem.conv", "conv", "XNNPACK", **ours)
    parts = [
        (SpanLabel("forward", "scope", "network", **ours), 0, 10),
        (SpanLabel("delegate", "scope", "worker", **ours), 0, 6),
        (conv._replace(covers=("conv", "relu")), 1, 4),
        (SpanLabel("addmm.out", node="linear", module="head.fc", op="linear", **ours), 6, 3),
    ]
    rows = [
        (label, MAIN, 4000 * run + start * tenth, length * tenth, run)
        for run, tenth in enumerate((100, 300, 200))
        for label, start, length in parts
    ]
    return trace_of(rows, records={"forward": Record("runtime", graph())})


def crowd(count, threads=8, seed=0):
    """About `count` spans of uneven lengths: steps, of 10 operators, of 4 kernels each."""
    random = np.random.default_rng(seed)
    steps = max(count // threads // 51, 1)
    lengths = random.lognormal(2, 1, (threads, steps * 40)).round(3)
    ends = np.cumsum(lengths + 0.5, axis=1)
    starts, columns = ends - lengths, []
    for size, low, high in ((40, 0, 1), (4, 1, 41), (1, 41, 241)):
        first, last = starts[:, ::size], ends[:, size - 1 :: size]
        track = np.repeat(np.arange(threads), first.shape[1])
        label = random.integers(low, high, first.size)
        columns.append((label, track, first.ravel(), (last - first).ravel()))
    label, track, start, duration = map(np.concatenate, zip(*columns, strict=True))
    labels = [SpanLabel("step", "scope", "worker")]
    labels += [SpanLabel(f"operator_{n}", op=f"op{n % 8}") for n in range(40)]
    labels += [SpanLabel(f"kernel_{n}", level="kernel", op=f"op{n % 8}") for n in range(200)]
    tracks = [Track(1, n, "server", f"worker {n}") for n in range(threads)]
    ids = (label.astype(np.int32), track.astype(np.int32))
    return Trace("crowd", Spans(labels, tracks, *ids, start, duration))

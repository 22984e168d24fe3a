"""Reads Chrome trace JSON, and labels the spans that came from torch.profiler or HTrace."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from .chrome_parser import Event, parse_chrome
from .htrace import OPERATOR, RUN_SCOPE, WORKER, htrace_label
from .own_format import read_native
from .spans import Level, Role, SpanLabel, Spans, Track

ORIGINAL_THREAD = "Moved from thread"

_Thread = tuple[int | str, int | str]
_NOT_DRAWN = {
    **dict.fromkeys("BX", "spans that never end"),
    **dict.fromkeys("iIR", "instant events"),
    **dict.fromkeys("bneSTpF", "async events"),
    **dict.fromkeys("stf", "flow events"),
    "C": "counter events",
}
_MODULE = "nn.Module: "
_STEP = "ProfilerStep#"
_LAUNCHES = ("cuda_runtime", "cuda_driver", "xpu_runtime", "runtime")
_ON_DEVICE = ("kernel", "gpu_memcpy", "gpu_memset", "memcpy", "memset")
_PROCESSORS = {"cpu_op": "CPU", "operator": "CPU"} | dict.fromkeys(_ON_DEVICE, "GPU")
# torch.profiler's categories. Any other is work at the operator level.
_TORCH: dict[str, tuple[Role, Level]] = {
    "trace": ("summary", "network"),
    "user_annotation": ("scope", "worker"),
    "python_function": ("scope", "operator"),
    "gpu_user_annotation": ("summary", "worker"),
    "overhead": ("summary", "operator"),
    "cuda_sync": ("summary", "kernel"),
    # These launch or wait for work that the device's own track has.
    **dict.fromkeys(_LAUNCHES, ("scope", "kernel")),
    **dict.fromkeys(_ON_DEVICE, ("kernel", "kernel")),
}
_TORCH_ONLY = {"cpu_op", "python_function", "user_annotation", "cuda_runtime", "gpu_memcpy"}


class Document(NamedTuple):
    """The original events of a file, which are kept to write them again.

    Attributes:
        events: All of them, with each B and its E joined as one X.
        places: The place in `events` of each span.
        header: The keys beside "traceEvents".
    """

    events: list[Event]
    places: list[int]
    header: dict[str, Any]


def read_chrome(path: Path, text: str) -> tuple[Spans, list[str]]:
    notes: list[str] = []
    events, header = parse_chrome(path, text, notes)
    if (native := read_native(path, text, events, header)) is not None:
        return native, notes
    if not events:
        raise ValueError(f"{path} has no trace events. Record the trace again.")
    events = _join_begin_end(events, notes)
    places = [i for i, event in enumerate(events) if _is_span(event)]
    slices = [events[i] for i in places]
    for event in slices:
        if type(args_of(event).get(ORIGINAL_THREAD)) in (int, float, str):
            event["tid"] = event["args"].pop(ORIGINAL_THREAD)
    undrawn = Counter(
        _NOT_DRAWN.get(event["ph"], "other events")
        for event in events
        if event["ph"] != "M" and not _is_span(event)
    )
    if undrawn:
        listed = ", ".join(f"{kind} ({count:,})" for kind, count in undrawn.items())
        notes.append(f"Kept in Chrome JSON, but neither drawn nor counted here: {listed}.")

    converted = is_converted_htrace(slices)
    # In a converted HTrace log, thread 0 is a network and thread "0" is a worker.
    threads = [(e["pid"], e["tid"]) if converted else _thread(e) for e in slices]
    tracks = _tracks(list(dict.fromkeys(threads)), events)
    numbers = {track[:2]: number for number, track in enumerate(tracks)}
    origin = int(min((event["ts"] for event in slices), default=0))
    start = np.array([event["ts"] - origin for event in slices], np.float64)
    spans = Spans(
        labels=[],
        tracks=tracks,
        label=np.zeros(len(slices), np.int32),
        track=np.array([numbers[thread] for thread in threads], np.int32),
        start=start.round(3) if _is_coarse(origin) else start,
        duration=np.array([event["dur"] for event in slices], np.float64),
        origin=origin,
        source=Document(events, places, header),
    )
    per_span = label_converted_htrace(slices, notes) if converted else label_events(slices, spans)
    labels: dict[SpanLabel, int] = {}
    label = np.array([labels.setdefault(x, len(labels)) for x in per_span], np.int32)
    return replace(spans, labels=list(labels), label=label), notes


def _is_span(event: Event) -> bool:
    return bool(event["ph"] == "X" and event.get("dur", -1) >= 0)


def _is_coarse(time: float) -> bool:
    """Whether a time is so large that a float loses nanoseconds, and must be rounded."""
    return abs(time) > 1e10


def _thread(event: Event) -> _Thread:
    return _normalize_id(event.get("pid")), _normalize_id(event.get("tid"))


@lru_cache(maxsize=1024)
def _normalize_id(value: str | float | None) -> int | str:
    digits = re.fullmatch(r"(-?\d{1,20})(\.0)?", str(0 if value is None else value))
    return int(digits[1]) if digits else str(value)


def _join_begin_end(events: list[Event], notes: list[str]) -> list[Event]:
    """Return the events with each begin event and its end event joined into one."""
    threads: dict[_Thread, list[int]] = {}
    for place, event in enumerate(events):
        if event["ph"] in ("B", "E"):
            threads.setdefault(_thread(event), []).append(place)
    unmatched = sum(event["ph"] == "E" for event in events)
    for places in threads.values():
        for first, last in list(_begin_end_pairs(events, places)):
            begin, end = events[first], events[last]
            duration = end["ts"] - begin["ts"]
            if _is_coarse(begin["ts"]):
                whole = int(begin["ts"])
                duration = round(round(end["ts"] - whole, 3) - round(begin["ts"] - whole, 3), 3)
            begin.update(ph="X", dur=duration)
            if args_of(end):
                begin["args"] = args_of(begin) | args_of(end)
            unmatched -= 1
    if unmatched:
        notes.append(f"End events with no beginning are left out: {unmatched:,}.")
    return [event for event in events if event["ph"] != "E"]


def _tracks(threads: list[_Thread], events: list[Event]) -> list[Track]:
    """Name the threads, and sort them as the metadata asks, or else by their ids."""
    metadata: dict[tuple[Any, ...], Any] = {}
    for event in events:
        if event["ph"] == "M":
            owner, _, key = str(event.get("name")).partition("_")
            about = _thread(event)[: 1 if owner == "process" else 2]
            metadata[(key, *about)] = args_of(event).get(key)

    def rank(*ids: int | str) -> tuple[float, bool, int | str]:
        index = metadata.get(("sort_index", *ids))
        index = _normalize_id(index) if isinstance(index, str) else index
        return index if isinstance(index, int | float) else 0, isinstance(ids[-1], str), ids[-1]

    def name(kind: str, *ids: int | str) -> str:
        plain = ids[-1] if isinstance(ids[-1], str) else f"{kind} {ids[-1]}"
        title = metadata.get(("name", *ids)) or plain
        labels = metadata.get(("labels", *ids))
        return f"{title} ({labels})" if labels else str(title)

    threads.sort(key=lambda thread: (rank(thread[0]), rank(*thread)))
    return [Track(pid, tid, name("process", pid), name("thread", pid, tid)) for pid, tid in threads]


def _begin_end_pairs(events: Sequence[Event], places: list[int]) -> Iterator[tuple[int, int]]:
    """Yield the places of each B event and its E, given those of one thread in file order.

    An end closes the innermost open span of its name, or else the innermost of all.
    """
    in_order = all(events[a]["ts"] <= events[b]["ts"] for a, b in pairwise(places))
    opened: dict[int, None] = {}  # A stack from which any item can be taken.
    by_name: dict[Any, list[int]] = {}

    def close(end: int) -> tuple[int, int]:
        begins = by_name.get(events[end].get("name"))
        if not begins or "name" not in events[end]:
            innermost, _ = opened.popitem()
            begins = by_name[events[innermost].get("name")]
        opened.pop(begins[-1], None)
        return begins.pop(), end

    for _, together in groupby(
        sorted(places, key=lambda i: events[i]["ts"]), lambda i: events[i]["ts"]
    ):
        deferred = []
        for place in together:
            event = events[place]
            # In a shuffled file, order says nothing: a named end closes what began earlier.
            is_named_end = event["ph"] == "E" and "name" in event
            if not in_order and is_named_end and by_name.get(event["name"]):
                yield close(place)
            else:
                deferred.append(place)
        if not in_order:
            deferred.sort(key=lambda i: events[i]["ph"] == "E" and "name" in events[i])
        for place in deferred:
            if events[place]["ph"] == "B":
                opened[place] = None
                by_name.setdefault(events[place].get("name"), []).append(place)
            elif opened:
                yield close(place)


def args_of(event: Event) -> dict[str, Any]:
    args = event.get("args")
    return args if isinstance(args, dict) else {}


def label_events(slices: Sequence[Event], spans: Spans) -> list[SpanLabel]:
    """Return a label for each span. Outside a torch.profiler trace, every span is a kernel."""
    names = ["(unnamed)" if e.get("name") is None else str(e["name"]) for e in slices]
    kinds = [str(event.get("cat")).lower() for event in slices]
    if _TORCH_ONLY.isdisjoint(kinds) and not any(x.startswith("PyTorch Profiler") for x in names):
        return list(map(cache(SpanLabel), names))
    modules = _module_paths(names, kinds, spans)
    launches = [str(args_of(event).get("correlation", "")) for event in slices]
    launchers: dict[str, set[str | None]] = {}
    for kind, launch, module in zip(kinds, launches, modules, strict=True):
        if launch and kind in _LAUNCHES:
            launchers.setdefault(launch, set()).add(module)
    for place, (kind, launch) in enumerate(zip(kinds, launches, strict=True)):
        if kind in _ON_DEVICE and len(launchers.get(launch, ())) == 1:
            (modules[place],) = launchers[launch]
    return list(map(cache(_torch_label), names, kinds, modules))


def is_step(label: SpanLabel) -> bool:
    """Whether a label is that of one of torch.profiler's steps."""
    return label.role == "scope" and label.name.startswith(_STEP)


def _torch_label(name: str, kind: str, module: str | None) -> SpanLabel:
    if name.startswith(_STEP) and kind != "gpu_user_annotation":
        return SpanLabel(name, "scope", "network")
    role, level = _TORCH.get(kind, ("kernel", "operator"))
    backend = _PROCESSORS.get(kind)
    return SpanLabel(
        name, role, level, module=module, op=name if backend else None, backend=backend
    )


def _module_paths(names: list[str], kinds: list[str], spans: Spans) -> list[str | None]:
    """Return the path of the module calls that hold each span whole, on its own thread."""
    modules: list[str | None] = [None] * len(names)
    frames = [
        kind == "python_function" and name.startswith(_MODULE)
        for name, kind in zip(names, kinds, strict=True)
    ]
    if not any(frames):
        return modules
    ends = (spans.start + spans.duration).round(4).tolist()
    starts, tracks = spans.start.round(4).tolist(), spans.track.tolist()
    calls: list[int] = []
    for i in np.lexsort(
        (np.logical_not(frames), -spans.duration, spans.start, spans.track)
    ).tolist():
        while calls and (tracks[calls[-1]] != tracks[i] or ends[calls[-1]] <= starts[i]):
            calls.pop()
        if calls and ends[i] <= ends[calls[-1]]:
            modules[i] = modules[calls[-1]]
        if frames[i]:
            modules[i] = ".".join(filter(None, [modules[i], names[i].removeprefix(_MODULE)]))
            calls.append(i)
    return modules


def is_converted_htrace(slices: Sequence[Event]) -> bool:
    """Whether these are the events that an HTrace log is converted to."""
    return bool(slices) and all(
        "Start timestamp" in args_of(event)
        and type(event.get("name")) is str
        and type(event.get("pid")) is int
        and type(event.get("tid")) in (int, str)
        for event in slices
    )


def label_converted_htrace(slices: Sequence[Event], notes: list[str]) -> list[SpanLabel]:
    """Give the spans of a converted log the labels that they had in the log."""
    sizes = Counter((event["pid"], event["tid"], event["name"] == event["tid"]) for event in slices)
    with_workers = {pid for pid, tid, _ in sizes if isinstance(tid, str)}
    seen: set[int] = set()
    label = cache(htrace_label)
    labels = []
    for event in slices:
        name, pid, tid = event["name"], event["pid"], event["tid"]
        is_root = pid not in seen and not OPERATOR.fullmatch(name)
        seen.add(pid)
        if args_of(event).get("desc") == "NEW OPERATOR":
            labels.append(label(name, "summary", 3))
        elif tid == pid and (is_root or RUN_SCOPE in name):
            labels.append(label(name, "summary" if pid in with_workers else "scope", 0))
        elif WORKER.search(name) or name == tid:
            holds = WORKER.search(name) or sizes[pid, tid, False]
            labels.append(label(name, "scope" if holds else "kernel", 1))
        else:
            labels.append(label(name, "kernel", 2))
    if any(x.level == "kernel" for x in labels):
        notes.append(
            "A converted HTrace log lacks the durations of most GPU kernels, so their time is "
            "counted as their operators'. Load the log itself to see them."
        )
    return labels

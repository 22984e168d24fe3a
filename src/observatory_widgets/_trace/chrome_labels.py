"""Labels the spans of a Chrome trace that came from torch.profiler or from an HTrace log."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np

from .chrome_parser import Event
from .htrace_reader import OPERATOR, RUN_SCOPE, WORKER, htrace_label
from .spans import Level, Role, SpanLabel, Spans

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


def args_of(event: Event) -> dict[str, Any]:
    """Return an event's arguments, if it has any."""
    args = event.get("args")
    return args if isinstance(args, dict) else {}


def label_events(slices: Sequence[Event], spans: Spans) -> list[SpanLabel]:
    """Label each span. Without a sign of torch.profiler, all are work."""
    names = ["(unnamed)" if e.get("name") is None else str(e["name"]) for e in slices]
    kinds = [str(event.get("cat")).lower() for event in slices]
    if _TORCH_ONLY.isdisjoint(kinds) and not any(x.startswith("PyTorch Profiler") for x in names):
        return list(map(cache(SpanLabel), names))
    modules = _modules(names, kinds, spans)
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


def _modules(names: list[str], kinds: list[str], spans: Spans) -> list[str | None]:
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
    if any(one.level == "kernel" for one in labels):
        notes.append(
            "A converted HTrace log lacks the durations of most GPU kernels, so their time is "
            "counted as their operators'. Load the log itself to see them."
        )
    return labels

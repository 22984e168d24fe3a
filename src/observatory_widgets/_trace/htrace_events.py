"""The Chrome events of an HTrace log, which are those of Caffe2's htrace_to_chrome.py."""

from __future__ import annotations

import json
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from .._privacy.redactor import redact
from .htrace import Log
from .htrace_lines import ROOT
from .spans import Spans

_BATCH = 4096


def htrace_events(spans: Spans, log: Log, keep: NDArray[np.bool_]) -> Iterator[str]:
    """Yield the JSON of each event: a network, then each scope with its operators in turn."""
    lines = log.lines
    process = np.array([track.pid for track in spans.tracks])[spans.track]
    # The networks in the window count from 0. What is left of the others comes after them.
    order = [*process[keep & (lines.parent == ROOT)].tolist(), *np.unique(process[keep]).tolist()]
    pids = {old: new for new, old in enumerate(dict.fromkeys(order))}
    numbers = [pids.get(track.pid, -1) for track in spans.tracks]
    places = [
        f'"pid":{pid},"tid":{json.dumps(track.tid) if isinstance(track.tid, str) else pid}'
        for pid, track in zip(numbers, spans.tracks, strict=True)
    ]

    kept = np.flatnonzero(keep)
    operator = log.operator[kept]
    kernel = (operator >= 0) & (operator != kept)
    by_tree = np.lexsort(
        (
            np.where(kernel, spans.start[kept], -1),
            (log.scope[kept] + 1) * (len(spans) + 1) + operator + 1,
            np.array(numbers)[spans.track[kept]],
        )
    )
    kept, operator, kernel = kept[by_tree], operator[by_tree], kernel[by_tree]
    first = kernel.copy()
    first[1:] &= ~kernel[:-1] | (operator[1:] != operator[:-1])
    owner = np.where(kernel, lines.name[operator], -1)

    names = [json.dumps(name)[1:-1] for name in redact(list(lines.names))]
    columns = lines.name[kept], lines.begin[kept], lines.end[kept], spans.track[kept], owner, first
    for at in range(0, len(kept), _BATCH):
        batch = (column[at : at + _BATCH].tolist() for column in columns)
        for name, begin, end, track, launcher, opens in zip(*batch, strict=True):
            if launcher < 0 or opens:
                title = f"{names[launcher]}-GPU" if opens else names[name]
                mark = '"desc":"NEW OPERATOR",' if opens else ""
                yield (
                    f'{{"name":"{title}","ph":"X","ts":{begin},"dur":{end - begin},{places[track]},'
                    f'"args":{{{mark}"Start timestamp":{begin},"End timestamp":{end}}}}}'
                )
            if launcher >= 0:
                yield (
                    f'{{"name":"{names[launcher]}-GPU","ph":"i","ts":{begin},{places[track]},'
                    f'"args":{{"desc":"{names[name]}"}}}}'
                )

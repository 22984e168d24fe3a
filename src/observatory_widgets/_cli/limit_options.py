"""The options that set limits, for `run` and `compare`. `gate/limits.py` defines the limits."""

from __future__ import annotations

import argparse
import contextlib
import math
import re

from .._observatory.gate.limits import (
    DIFFERING_MEASURE,
    KL_MEASURE,
    MEASURES,
    SIZE_MEASURE,
    SQNR_MEASURE,
    Limits,
)

_STEPS = {"dB": " dB", "%": " percent", "points": " percentage points", "": ""}
_BOUNDS = {
    SQNR_MEASURE: "every output of every stage has at least N dB against the float model",
    DIFFERING_MEASURE: "at most N percent of an integer output differ; 0 with --min-sqnr-db",
    KL_MEASURE: "the KL divergence of the logits is at most N nats",
    SIZE_MEASURE: "a .pte with its .ptd files has at most N bytes, or as in 25MB or 1.5GiB",
}
_SIZE = re.compile(r"(\d+(?:\.\d+)?(?:e\d\d?)?) ?(?:([kmg])(i?))?b?", re.IGNORECASE)
ABSOLUTE_OPTIONS = tuple(f"--{measure.bound}" for measure in _BOUNDS)


def add_absolute(parser: argparse.ArgumentParser) -> None:
    """Declare the limits that need no baseline."""
    group = parser.add_argument_group(
        "limits without a baseline", "With any limit, what it cannot check fails too."
    )
    for measure, text in _BOUNDS.items():
        kind = _parse_size if measure is SIZE_MEASURE else _parse_limit
        option = measure.bound
        group.add_argument(f"--{option}", dest=option, type=kind, metavar="N", help=text)


def add_relative(parser: argparse.ArgumentParser) -> None:
    """Declare the limits on how much worse than the baseline a run may be."""
    group = parser.add_argument_group("limits against the first archive")
    for measure in MEASURES:
        direction = "fall" if measure.higher_is_better else "rise"
        group.add_argument(
            f"--{measure.option}",
            dest=measure.option,
            type=_parse_limit,
            metavar="N",
            help=f"{measure.name} may {direction} by N{_STEPS[measure.step]}",
        )


def limits_of(options: argparse.Namespace) -> Limits:
    """Return the limits that the command line sets."""
    values = {name: value for name, value in vars(options).items() if value is not None}
    return Limits(
        {measure: values[measure.option] for measure in MEASURES if measure.option in values},
        {measure: values[measure.bound] for measure in _BOUNDS if measure.bound in values},
    )


def _parse_limit(text: str) -> float:
    with contextlib.suppress(ValueError):
        if 0 <= (value := float(text)) < math.inf:
            return value
    raise argparse.ArgumentTypeError(f"a limit is a number from 0, with no unit, not {text!r}")


def _parse_size(text: str) -> float:
    if not (match := _SIZE.fullmatch(text.strip())):
        raise argparse.ArgumentTypeError(f"a size reads like 25000000, 25MB or 24MiB, not {text!r}")
    number, prefix, binary = match.groups()
    power = " kmg".index((prefix or " ").lower())
    return float(round(float(number) * (1024 if binary else 1000) ** power))

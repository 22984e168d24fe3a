"""A failed step as plain data, read from an exception, a native log or a crash."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from torch import fx

from .._runtime.forking import Death, TimedOut, exit_text
from .._runtime.worker_pool import log_summary
from .._stages.fx import places
from .._stages.fx.places import Frames, Place

STEPS = ("export", "quantize", "lower", "finish", "load", "run", "compare")

_NOT_CORE = re.compile(r"Operator torch\._ops\.(\w+)\.(\w+)\.(\w+) is not in Core ATen")
_NO_OUT_VARIANT = re.compile(r"Missing out variants: \{(.*)\}")
_UNSUPPORTED = {
    "not_core_aten": r"\.{}\.\w+ is not in Core ATen",
    "missing_out_variant": r"Missing out variants: .*::{}",
    "missing_kernel": r"(?:kernel '|Missing operator: \[\d+\] )\w+::{}",
}
_TOPICS = {
    "sizes": re.compile(r"resize|bound|dynamic|symbol|symint|int_oo", re.IGNORECASE),
    "dim_order": re.compile(r"dim[ _]order", re.IGNORECASE),
    "output_type": re.compile(r"not registered in pytree|serialized_type_name|not a known type"),
    "dtype": re.compile(r"mismatched dtypes"),
}
BEFORE_A_HANG = "The next step hangs."
_NAMED_OP = re.compile(r"\b(aten|quantized_decomposed|torchao)(?:\.|::)(\w+)")
_NATIVE_LINE = re.compile(r"\w+\.(?:cpp|cc|c|h):\d+\]|\[ERROR\]")
_STACK_LINE = re.compile(r'File "(.+)", line (\d+) in (.+)')
_MOST_CHARACTERS = 400
_SIGNATURE_WORDS = 6


class DiagnosedCause(NamedTuple):
    """One of `diagnose`'s findings on wrong outputs. Layers are ids in the float graph."""

    kind: str
    node: str
    detail: str
    advice: str
    tensor: str | None
    nodes: tuple[str, ...]
    keep_float: tuple[str, ...]


@dataclass(frozen=True)
class PipelineFailure:
    """How a step failed.

    Attributes:
        signature: Text that is the same if a part of the model fails in the same way.
        op: The operator that has no kernel or the like, as `aten::add` or `aten::add.Tensor`. Every
            suspect is then known to fail.
        suspects: Where the error points to, the likeliest place first.
        sample: The index of the sample that failed.
        topics: The keys of `_TOPICS` that the error or its log speaks of.
        limit_db: The SQNR that a wrong output should have had.
    """

    step: str
    kind: str
    error: str
    signature: str
    op: str | None = None
    suspects: tuple[Place, ...] = ()
    sample: int = 0
    causes: tuple[DiagnosedCause, ...] = ()
    topics: frozenset[str] = frozenset()
    limit_db: float = 0

    def is_like(self, other: PipelineFailure) -> bool:
        """Whether two failures are the same, wherever in the model they are."""
        return (self.step, self.signature) == (other.step, other.signature)


def unsupported(
    step: str, kind: str, error: str, op: str, nodes: Iterable[fx.Node]
) -> PipelineFailure:
    """Return the failure of an operator that a step cannot handle at all."""
    suspects = tuple(dict.fromkeys(map(places.place_of, nodes)))
    return PipelineFailure(step, kind, error, f"{kind} {op}", op, suspects)


def from_error(step: str, error: BaseException, log: str = "") -> list[PipelineFailure]:
    """Read an error of a step before `load`. One error may name several operators."""
    frames, first = places.frames_of(error), places.causes(error)[0]
    if step == "lower" and any(frame.f_code.co_name == "to_executorch" for frame, _ in frames):
        step = "finish"
    text = "\n".join(map(str, places.causes(error)))
    if match := _NOT_CORE.search(text):
        op = f"{match[1]}::{match[2]}"
        message = f"{op}.{match[3]} is not in the Core ATen opset"
        nodes = places.nodes_with_ops(frames, [op])
        return [unsupported(step, "not_core_aten", message, f"{op}.{match[3]}", nodes)]
    if match := _NO_OUT_VARIANT.search(text):
        return [
            unsupported(
                step,
                "missing_out_variant",
                f"Missing out variants: {op}",
                op,
                places.nodes_with_ops(frames, [op]),
            )
            for op in sorted(re.findall(r"'(.+?)'", match[1]))
        ]

    kind, nodes = "raises", _suspects(frames, text)
    if step == "quantize" and nodes and (cause := places.integer_op_made_float(nodes[0])):
        kind, nodes = "integer_op", [cause, nodes[0]]
    suspects = tuple(dict.fromkeys(map(places.place_of, nodes)))
    if isinstance(error, TimedOut):
        return [timed_out(step, suspects)]
    native = log_summary("\n".join(filter(_NATIVE_LINE.search, log.splitlines())))
    message = error_text(error) + (f". The log says: {native}" if native else "")
    return [
        PipelineFailure(
            step, kind, message, signature_of(first), suspects=suspects, topics=topics_of(text)
        )
    ]


def from_log(
    step: str, error: BaseException, log: str, suspects: Sequence[Place]
) -> PipelineFailure:
    """Read an error of the runtime, whose cause is only in its log."""
    first, summary = places.causes(error)[0], log_summary(log)
    message = shortened(str(first)) + (f". The log says: {summary}" if summary else "")
    signature = _first_words(summary.partition(" / ")[0] or str(first))
    return PipelineFailure(
        step,
        "raises",
        message,
        signature,
        suspects=tuple(suspects),
        topics=topics_of(f"{first} {log}"),
    )


def from_death(step: str, death: Death) -> PipelineFailure:
    """Read a crash, or a hang in native code."""
    if step == "lower" and " in to_executorch" in death.stack:
        step = "finish"
    if death.cause is None:
        return timed_out(step, ())
    message = f"The process crashed with {death.cause}"
    if death.cause == "SIGKILL":
        message += ", which the system sends when memory runs out"
    if summary := log_summary("\n".join(filter(_NATIVE_LINE.search, death.log.splitlines()))):
        message += f". The log says: {summary}"
    return PipelineFailure(step, "crash", message, f"crash {death.cause}")


def timed_out(step: str, suspects: tuple[Place, ...]) -> PipelineFailure:
    """Return the failure of a step that was stopped."""
    message = "The step did not end in its share of the time limit"
    return PipelineFailure(step, "timeout", message, "timeout", suspects=suspects)


def lines_of(death: Death) -> list[tuple[str, int]]:
    """Return the file and the line of each frame that a process died in, the innermost first."""
    return [(match[1], int(match[2])) for match in _STACK_LINE.finditer(death.stack)]


def shows_in(failure: PipelineFailure, status: int | None, output: str) -> bool:
    """Whether a script failed in a given way, from its exit status and what it printed."""
    if failure.kind == "timeout" or not status:
        return status is None and failure.kind == "timeout" and BEFORE_A_HANG in output
    if failure.kind == "crash":
        return failure.signature == f"crash {exit_text(status)}"
    if failure.signature.startswith("SystemExit"):
        return "Traceback" not in output
    if failure.step == "compare":
        return "AssertionError: The outputs are wrong" in output
    if failure.op:
        name = failure.op.partition("::")[2].partition(".")[0]
        return bool(re.search(_UNSUPPORTED[failure.kind].format(re.escape(name)), output))
    return any(failure.signature in _signatures(line) for line in output.splitlines())


def _signatures(line: str) -> tuple[str, ...]:
    """Return what a line's signature is if it ends a traceback, and if it is from the runtime."""
    kind, _, message = line.partition(": ")
    as_exception = f"{kind.rpartition('.')[2]} {_first_words(message)}"
    return as_exception, _first_words(message), _first_words(log_summary(line))


def error_text(error: BaseException) -> str:
    """Return an error's type and first paragraph, and those of its first cause if it has one."""
    first = places.causes(error)[0]
    texts = (f"{type(each).__name__}: {shortened(str(each))}" for each in (error, first))
    return ", caused by ".join(dict.fromkeys(texts))


def shortened(message: str) -> str:
    """Return a message's first paragraph as one line."""
    paragraph = re.split(r"(?<!:)\n\n", message.strip())[0]
    return textwrap.shorten(paragraph, _MOST_CHARACTERS, placeholder=" …").rstrip(".")


def signature_of(error: BaseException) -> str:
    """Return an error's type and first words, without the numbers and names that vary."""
    return f"{type(error).__name__} {_first_words(str(error))}"


def topics_of(text: str) -> frozenset[str]:
    """Return the known subjects that an error's whole text is about."""
    return frozenset(topic for topic, pattern in _TOPICS.items() if pattern.search(text))


def _first_words(message: str) -> str:
    words = re.findall(r"[A-Za-z]+", re.sub(r"\S*[\d_]\S*", " ", message.strip().split("\n")[0]))
    return " ".join(words[:_SIGNATURE_WORDS])


def _suspects(frames: Frames, message: str) -> list[fx.Node]:
    handled = places.node_being_handled(frames)
    named = {f"{match[1]}::{match[2]}" for match in _NAMED_OP.finditer(message)}
    return list(filter(None, [handled, *places.nodes_with_ops(frames, named)]))

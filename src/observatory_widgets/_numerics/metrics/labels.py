"""Lines labels up with the logits, and scores them: hits, KL divergence and perplexity."""

from __future__ import annotations

import functools
import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch.utils.data import DataLoader

from ..._graph.output_heads import Head
from ..samples.loaders import generators_restored, why_unordered
from ..samples.sample import LoadedSample, Sample, as_tensor
from .logits import Choice, Logits, find_logits
from .tensor_metrics import Metric, takes_label

_TOP = 5
LABELLED_METRICS = {"top1": True, "top5": True, "masked_token_accuracy": True, "perplexity": False}
CLASS_METRICS = {"top1_agreement": True, "kl_divergence": False} | LABELLED_METRICS
"""The metrics of logits, each with whether higher is better."""

Counts = dict[str, tuple[float, float]]
IGNORED = -100  # As in torch.nn.CrossEntropyLoss.

# Rows are taken in float64, about this many values at a time: a prompt's logits can fill gigabytes.
_PIECE = 1 << 18
_SUM_TOLERANCE = 0.01
_HALF_AN_8_BIT_STEP = 2.0**-9
LabelSource = Callable[[torch.Tensor | None], Any]
"""A function that takes the reference's logits, classes last, and returns the run's label."""


@dataclass(frozen=True)
class Target:
    """What one run is scored against, besides the reference's outputs.

    Attributes:
        logits: The outputs that are logits. Only the first is scored against the label.
        classes: The right classes for the first logits, if they are known.
        label: The label as the user gave it, for their own metrics.
        is_token: Whether the run is one of several calls, so that its rows are tokens.
        candidates: The outputs that the label may have been meant for, the chosen one first.
        remarks: What a reader must know about how the label was read.
    """

    logits: list[Logits]
    classes: torch.Tensor | None = None
    label: Any = None
    is_token: bool = False
    candidates: Sequence[Logits] = ()
    remarks: Sequence[str] = ()


def read_target(
    index: int,
    reference: Mapping[Any, Any],
    heads: Sequence[Head],
    chosen: Choice,
    source: LabelSource | None,
    metrics: Sequence[Metric],
) -> Target:
    """Decide which outputs of a run are logits, and line its label up with them."""
    find = functools.partial(find_logits, reference, heads, chosen)
    # A label that holds no classes may still be what one of the user's metrics needs.
    may_hold_no_classes = any(map(takes_label, metrics))
    remarks: list[str] = []
    if isinstance(source, LoadedLabel):
        is_class, remarks = source.check(reference, find(labelled=True))
        if not (is_class or may_hold_no_classes):
            source = None
    found = find(labelled=source is not None)
    label = source(found[0].of(reference) if found else None) if source else None
    if label is None:
        return Target(found, candidates=found, remarks=remarks)
    if not found and not may_hold_no_classes:
        raise ValueError(
            f"Sample {index} has a label, but no output is shaped like logits: "
            "(batch, classes) or (batch, tokens, classes). Leave the labels out."
        )
    if found and not isinstance(chosen, tuple | list):
        found[0] = found[0].fitted(reference, label)
    try:
        classes = class_labels(label, found[0].of(reference), index) if found else None
    except (TypeError, ValueError):
        if not may_hold_no_classes:
            raise
        found, classes = find(labelled=False), None
    # A label shows one output to be logits, and says nothing of the others.
    known = {each.key for each in find(labelled=False)}
    logits = found[:1] + [each for each in found[1:] if each.key in known]
    return Target(logits, classes, label, candidates=found, remarks=remarks)


def label_source(call: Sample, labels: Labels | None, index: int) -> LabelSource | None:
    """Return the source of the label for one call of a sample, or None if it has no label."""
    if labels and call.label is not None:
        raise labels_given_twice(index)
    if labels:
        return functools.partial(labels.take, index)
    if call.label is None:
        return None
    if isinstance(call, LoadedSample):
        return LoadedLabel(call.label, call.unshifted)
    return functools.partial(_constant_label, call.label)


def _constant_label(label: Any, logits: Any) -> Any:
    return label


def skip_labels(sources: Iterable[LabelSource | None]) -> None:
    """Use up the labels of calls that are not measured."""
    for source in filter(None, sources):
        source(None)


def classify(
    reference: torch.Tensor, logits: torch.Tensor, label: torch.Tensor | None, *, tokens: bool
) -> Counts:
    """Return each score's sum and its number of predictions.

    Args:
        tokens: Whether even logits without a token axis are a sequence's, as in `Calls`.
    """
    tokens = tokens or logits.ndim >= 3
    # argmax picks a NaN as the largest, which would turn a broken row into a confident answer.
    valid, best = ~logits.isnan().any(-1), logits.argmax(-1)
    agreed = (best == reference.argmax(-1)) & (valid == ~reference.isnan().any(-1))
    counts: Counts = {"top1_agreement": (int(agreed.sum()), agreed.numel())}
    counts |= likelihoods(reference, logits, label if tokens else None)
    if label is None:
        return counts
    scored = label != IGNORED
    total, correct = int(scored.sum()), (best == label) & valid & scored
    if tokens:
        return counts | {"masked_token_accuracy": (int(correct.sum()), total)}
    # Ties go to the lower index, as with argmax, so that equal logits do not all count as top 5.
    ranked = logits.float().argsort(dim=-1, descending=True, stable=True)[..., :_TOP]
    in_top = (ranked == label.unsqueeze(-1)).any(-1) & valid & scored
    return counts | {"top1": (int(correct.sum()), total), "top5": (int(in_top.sum()), total)}


def class_labels(label: Any, logits: torch.Tensor, index: int) -> torch.Tensor:
    """Check one sample's label against its logits, and give it their shape."""
    classes, shape = _as_tensor(label, index), logits.shape[:-1]
    if classes.squeeze().shape != torch.empty(shape, device="meta").squeeze().shape:
        raise ValueError(
            f"The label of sample {index} has shape {tuple(classes.shape)}, but logits of shape "
            f"{tuple(logits.shape)} need class indices of shape {tuple(shape)}. "
            "If another output or axis holds the classes, pass logits=(output, axis)."
        )
    if classes.is_floating_point() and not torch.equal(classes, classes.round()):
        raise ValueError(f"The label of sample {index} must hold class indices, not fractions.")
    classes = classes.long().reshape(shape).to(logits.device)
    outside = classes[(classes != IGNORED) & ((classes < 0) | (classes >= logits.shape[-1]))]
    if len(outside):
        raise ValueError(
            f"The label of sample {index} holds {int(outside[0])}, but the logits have "
            f"{logits.shape[-1]} classes. Use {IGNORED} for a position that should not count."
        )
    return classes


@dataclass(frozen=True)
class LoadedLabel:
    """A label that came along with its sample. It is scored only if the outputs can use it.

    Attributes:
        unshifted: Whether it is a copy of the tokens, as transformers' causal models take.
    """

    label: Any
    unshifted: bool

    def __call__(self, logits: Any) -> Any:
        """Return the label. If it is unshifted, each position gets the token that follows it."""
        if not self.unshifted:
            return self.label
        return torch.nn.functional.pad(as_tensor(self.label).long()[..., 1:], (0, 1), value=IGNORED)

    def check(self, outputs: Mapping[Any, Any], found: list[Logits]) -> tuple[bool, list[str]]:
        """Return whether the label holds the first logits' classes, and notes for the user."""
        unused = "labels that came with the samples were not used as classes, since"
        if not found:
            return False, [f"{unused} no output is shaped like logits"]
        try:
            label = self(None)
            class_labels(label, found[0].fitted(outputs, label).of(outputs), 0)
        except (TypeError, ValueError):
            return False, [f"{unused} they are not class indices for output {found[0].key!r}"]
        if self.unshifted:
            return True, ["the labels repeat the tokens, so they were shifted as transformers does"]
        return True, []


def check_order(inputs: Any, labels: Any) -> None:
    """Raise if separate labels cannot be known to come in the order of their samples."""
    if labels is None:
        return
    for name, collection in (("inputs", inputs), ("labels", labels)):
        if cause := why_unordered(collection):
            raise ValueError(
                f"labels= cannot be aligned with the samples: the {name} come from a DataLoader, "
                f"and {cause}. Have one loader yield (x, y) and leave labels= out, or make the "
                "loader with shuffle=False and no sampler."
            )


def labels_given_twice(index: int) -> ValueError:
    """Return the error for a sample that has its own label although `labels` was passed."""
    return ValueError(
        f"The labels are given twice: sample {index} has its own, and labels= has others. "
        "Leave labels= out, or pass samples that have none."
    )


def label_entries(labels: Any) -> Any:
    """Return the `labels` argument as a collection. A DataLoader is read to its end."""
    if isinstance(labels, DataLoader):
        with generators_restored(labels):
            return [x[0] if isinstance(x, list) and len(x) < 2 else x for x in labels]
    if not isinstance(labels, Iterable) or getattr(labels, "ndim", 1) == 0:
        return [labels]
    return labels


class Labels:
    """The `labels` argument: an entry for each sample, or for each row of every batch.

    Args:
        spare: Whether only the first samples are used, so that labels may be left over.
    """

    def __init__(self, labels: Any, *, spare: bool = False) -> None:
        self._spare = spare
        self._entries: Iterator[Any] = iter(label_entries(labels))

    def take(self, index: int, logits: torch.Tensor | None) -> Any:
        """Return the label of the next sample."""
        entries = list(itertools.islice(self._entries, 1))
        rows, *row_shape = logits.shape[:-1] if logits is not None and logits.ndim > 1 else (1,)
        # An entry with the shape of one row's label means that each row has an entry.
        if entries and rows > 1 and list(_as_tensor(entries[0], index).shape) == row_shape:
            entries += itertools.islice(self._entries, rows - 1)
            if len(entries) == rows:
                return torch.stack([_as_tensor(entry, index) for entry in entries])
            entries = []
        if not entries:
            raise ValueError(
                f"The labels run out at sample {index}. Give one entry for each sample, "
                "or one for each row of every batch."
            )
        return entries[0]

    def finish(self, samples: int) -> None:
        """Raise if labels are left over, since then they cannot have lined up."""
        if not self._spare and list(itertools.islice(self._entries, 1)):
            raise ValueError(f"There are more labels than the {samples} samples need.")


def _as_tensor(label: Any, index: int) -> torch.Tensor:
    try:
        return as_tensor(label)
    except (TypeError, ValueError, RuntimeError):
        raise TypeError(
            f"The label of sample {index} must be class indices, not {type(label).__name__}."
        ) from None


def likelihoods(
    reference: torch.Tensor, logits: torch.Tensor, label: torch.Tensor | None
) -> dict[str, tuple[float, float]]:
    """Return each measure's sum in nats, and the number of rows in that sum.

    The sum for `perplexity` adds up the labels' negative log-likelihoods.
    """
    rows = max(1, _PIECE // logits.shape[-1])
    divergence = label_loss = torch.zeros((), dtype=torch.float64, device=logits.device)
    labels = None if label is None else iter(label.reshape(-1).split(rows))
    pieces = (each.reshape(-1, each.shape[-1]).split(rows) for each in (reference, logits))
    normalized = _are_probabilities(reference)
    for expected, values in zip(*pieces, strict=True):
        pair = (expected.double(), values.double())
        log_p, log_q = (x.log_softmax(-1) for x in (_logarithms(*pair) if normalized else pair))
        # A class that the reference rules out adds nothing, though 0 times infinity is NaN.
        terms = torch.where(log_p.isneginf(), 0, log_p.exp() * (log_p - log_q))
        by_row = terms.sum(-1).clamp(min=0).nan_to_num(math.inf, math.inf)
        # A row of padding may rule out every class on both sides.
        is_padding = expected.isneginf().all(-1) & values.isneginf().all(-1)
        divergence = divergence + by_row.masked_fill(is_padding, 0).sum()
        if labels is not None:
            losses = torch.nn.functional.nll_loss(log_q, next(labels), reduction="none")
            label_loss = label_loss + losses.nan_to_num(math.inf, math.inf).sum()
    sums = {"kl_divergence": (float(divergence), float(math.prod(logits.shape[:-1])))}
    if label is not None:
        sums["perplexity"] = (float(label_loss), int((label != IGNORED).sum()))
    return sums


def _logarithms(expected: torch.Tensor, values: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """Turn two sets of probabilities into logits. A zero may be a small value, rounded down."""
    smallest = values.masked_fill(values <= 0, 1).min()
    rounded_away = torch.minimum(expected, (smallest / 2).clamp(max=_HALF_AN_8_BIT_STEP))
    return expected.log(), torch.where(values <= 0, rounded_away, values).log()


def probabilities(logits: torch.Tensor) -> torch.Tensor:
    """Return the softmax over the last axis, unless the values are already probabilities."""
    return logits.float() if _are_probabilities(logits) else logits.float().softmax(-1)


def _are_probabilities(values: torch.Tensor) -> bool:
    """Whether values come from a softmax. A second softmax would hide most of the divergence."""
    return bool(values.min() >= 0 and (values.sum(-1).float() - 1).abs().max() < _SUM_TOLERANCE)


def count_repeated_inputs(label: torch.Tensor, inputs: Iterable[Any]) -> int:
    """Return the number of scored labels if they all equal one input's tokens, or else 0."""
    scored = label != IGNORED
    for fed in inputs:
        fits = torch.is_tensor(fed) and not fed.is_floating_point() and fed.numel() == label.numel()
        if fits and (fed.reshape(label.shape).to(label.device) == label)[scored].all():
            return int(scored.sum())
    return 0

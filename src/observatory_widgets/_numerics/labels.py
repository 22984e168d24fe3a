"""Classification scores: finding the logits, and lining labels up with them."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import torch

from .likelihood import IGNORED, likelihoods

_TOP = 5
_FEATURES = re.compile("hidden|embed|pooler|feature|attention", re.IGNORECASE)

Counts = dict[str, tuple[float, float]]


def find_logits(outputs: Mapping[Any, Any], chosen: Any, *, labelled: bool) -> list[Any]:
    """Return the keys of the outputs that may be the logits, the likeliest first.

    Logits are floats shaped (batch, classes) or (batch, tokens, classes). Only labels can tell
    that a vector is logits, or an output with a name such as `last_hidden_state`. The user's choice
    settles it, and so does a telling name.
    """
    ranks = (1, 2, 3) if labelled or chosen is not None else (2, 3)
    keys = [
        key
        for key, value in outputs.items()
        if isinstance(value, torch.Tensor) and value.is_floating_point() and value.numel()
        if value.ndim in ranks and value.shape[-1] > 1
    ]
    if chosen is None:
        named = [key for key in keys if "logit" in str(key).lower()]
        others = [key for key in keys if not _FEATURES.search(str(key))]
        return ["logits"] if "logits" in keys else named or others or keys * labelled
    by_position = dict(enumerate(outputs)).get(chosen, chosen)
    if by_position not in keys:
        raise ValueError(f"logits={chosen!r} is no output that is shaped like logits: {keys} are.")
    return [by_position]


def classify(
    reference: torch.Tensor, logits: torch.Tensor, label: torch.Tensor | None, *, tokens: bool
) -> Counts:
    """For each score, its sum and the number of predictions.

    Args:
        tokens: Whether even logits without a token axis are a sequence's, as in `Calls`.
    """
    tokens = tokens or logits.ndim == 3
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
    near = (ranked == label.unsqueeze(-1)).any(-1) & valid & scored
    return counts | {"top1": (int(correct.sum()), total), "top5": (int(near.sum()), total)}


def class_labels(label: Any, logits: torch.Tensor, index: int) -> torch.Tensor:
    """Check one sample's label against its logits, and give it their shape."""
    classes, shape = _as_tensor(label, index), logits.shape[:-1]
    if classes.squeeze().shape != torch.empty(shape, device="meta").squeeze().shape:
        raise ValueError(
            f"The label of sample {index} has shape {tuple(classes.shape)}, but logits of shape "
            f"{tuple(logits.shape)} need class indices of shape {tuple(shape)}. "
            "If another output holds the logits, pick it with logits=."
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


class Labels:
    """The `labels` argument: an entry for each sample, or for each row of every batch.

    Args:
        spare: Whether only the first samples are used, so that labels may be left over.
    """

    def __init__(self, labels: Any, *, spare: bool = False) -> None:
        self._spare = spare
        lone = not isinstance(labels, Iterable) or getattr(labels, "ndim", 1) == 0
        self._entries: Iterator[Any] = iter([labels] if lone else labels)

    def take(self, index: int, logits: torch.Tensor | None) -> Any:
        """Return the label of the next sample."""
        entries = list(itertools.islice(self._entries, 1))
        rows, *row = logits.shape[:-1] if logits is not None and logits.ndim > 1 else (1,)
        if entries and rows > 1 and list(_as_tensor(entries[0], index).shape) == row:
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
        for _ in () if self._spare else self._entries:
            raise ValueError(f"There are more labels than the {samples} samples need.")


def _as_tensor(label: Any, index: int) -> torch.Tensor:
    try:
        return torch.as_tensor(label)
    except (TypeError, ValueError, RuntimeError):
        raise TypeError(
            f"The label of sample {index} must be class indices, not {type(label).__name__}."
        ) from None

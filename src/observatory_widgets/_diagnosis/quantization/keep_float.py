"""Simulates keeping layers of the candidate in float."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from ..._graph.ops import RELUS, family
from ..._stages.program.program import Step, computing
from ..trial.substitution import substitute
from ..trial.trial import Trial
from .causes import group_causes, members_of
from .estimate_loss import measure_losses
from .quantizers import Quantizer, find_quantizers, reference_op, switched_off


class QuantizedLayers:
    """The candidate's quantizers with their losses and causes, and the layers they belong to."""

    def __init__(self, trial: Trial) -> None:
        self._trial = trial
        self.quantizers = find_quantizers(trial)
        self.losses, _ = measure_losses(trial, self.quantizers, None)
        self.causes = group_causes(trial, self.losses)

    def patches(self, names: Sequence[str]) -> dict[str, Step]:
        """Return the patches that keep the named nodes and modules in float."""
        trial = self._trial
        ops = {op for name in names for op in trial.names.resolve(name)}
        kept = {part for op in ops for part in self.layer(op)}
        removed = members_of(c for c in self.causes if any(m.node.id in kept for m in c.members))
        removed += [q for q in self.quantizers if q.source and self._only_feeds(q, kept)]
        layers = {op: layer for op in kept if (layer := substitute(trial, op))}
        steps = switched_off(removed)
        for op, layer in layers.items():
            # In a float16 candidate, a value stays in float32 for as long as kept ops read it.
            is_inner = all(user.id in layers for user in trial.reference_flow.users[op])
            function = layer.run if is_inner else layer
            steps[layer.step.id] = computing(layer.step, function, layer.reads)
        return steps

    def layer(self, name: str) -> list[str]:
        """Return an op and the ops folded or fused with it, with no quantizer between them."""
        flow, folded = self._trial.reference_flow, self._trial.match.folded
        last = folded.get(name, name)
        parts = [name, last, *(part for part, into in folded.items() if into == last)]
        users = flow.users[last]
        unquantized = not any(q.source and q.node.id == last for q in self.quantizers)
        if unquantized and len(users) == 1 and family(users[0].op) in RELUS | {"clamp"}:
            parts.append(users[0].id)
        return list(dict.fromkeys(parts))

    def _only_feeds(self, quantizer: Quantizer, kept: Collection[str]) -> bool:
        flow = self._trial.candidate_flow
        readers = [user for step in quantizer.off for user in flow.users[step.id]]
        return bool(readers) and all(reference_op(self._trial, r.id).id in kept for r in readers)

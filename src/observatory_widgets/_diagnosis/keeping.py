"""What it takes to keep layers of the candidate in float."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from difflib import get_close_matches

from .._graph.model import Graph
from .._graph.units import family
from .._stages.program import Step
from .causes import group
from .quantizers import Quantizer, charged, find_quantizers, switched_off
from .substitution import substitute
from .survey import survey
from .trial import Trial

_ACTIVATIONS = ("relu", "relu6", "hardtanh", "clamp")


class Keeper:
    """Knows the candidate's quantizers, and which layer each belongs to."""

    def __init__(self, trial: Trial) -> None:
        self._trial = trial
        self.quantizers = find_quantizers(trial)
        self.losses, _ = survey(trial, self.quantizers, None)
        self.causes = group(trial, self.losses)

    def patches(self, names: Sequence[str]) -> dict[str, Step]:
        """The patches that keep the named nodes and modules in float."""
        trial = self._trial
        ops = {op for name in names for op in resolve(trial.records[0].graph, name)}
        kept = {part for op in ops for part in self.layer(op)}
        gone = [
            m for c in self.causes if any(m.node.id in kept for m in c.members) for m in c.members
        ]
        gone += [q for q in self.quantizers if q.source and self._only_feeds(q, kept)]
        layers = filter(None, (substitute(trial, op) for op in kept))
        return {layer.step.id: layer.step for layer in layers} | switched_off(gone)

    def layer(self, name: str) -> list[str]:
        """An op, with what was folded or fused into it, so that no quantizer lies between them."""
        flow, folded = self._trial.match.flows[0], self._trial.match.folded
        last = folded.get(name, name)
        parts = [name, last, *(part for part, into in folded.items() if into == last)]
        users = flow.users[last]
        unquantized = not any(q.source and q.node.id == last for q in self.quantizers)
        if unquantized and len(users) == 1 and family(users[0].op) in _ACTIVATIONS:
            parts.append(users[0].id)
        return list(dict.fromkeys(parts))

    def _only_feeds(self, quantizer: Quantizer, kept: Collection[str]) -> bool:
        flow = self._trial.match.flows[1]
        readers = [user for step in quantizer.off for user in flow.users[step.id]]
        return bool(readers) and all(charged(self._trial, r.id).id in kept for r in readers)


def resolve(graph: Graph, name: str) -> list[str]:
    """The ops that a node id or a module path stands for."""
    if name in graph and graph[name].kind in ("op", "input"):
        return [name]
    ops = [node for node in graph if node.kind == "op"]
    if inside := [node.id for node in ops if f"{node.module}.".startswith(f"{name}.")]:
        return inside
    known = dict.fromkeys(key for node in ops for key in (node.id, *(s.path for s in node.scopes)))
    near = [key for key in known if key.endswith(f".{name}")] or get_close_matches(str(name), known)
    hint = f" Did you mean {', '.join(map(repr, near[:3]))}?" if near else ""
    raise ValueError(f"The reference has no op or module {name!r}.{hint}")

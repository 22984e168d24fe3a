"""The order in which changes to a quantizer are tried: plain recipes first, and a search last."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import cached_property

from torch import fx

from ..._core.plugins.interface import QuantizerOption
from ..._core.plugins.registry import options_for
from ..._graph.ops import VIEWS
from ..._pipeline.adjusted_quantizer import FLOAT, TABLE_BITS
from ..._pipeline.changes.embedding import is_table
from ..._pipeline.changes.graph_edits import constant_of
from ..._pipeline.layer_patterns import EVERY_OP, kind_of
from ..._stages.fx.annotations import annotation_of, reads_integers
from ..candidate import Candidate, Exclusion
from ..goal import SIZE_LIMITS
from ..pool import CandidatePool
from .flow import Change, Pt2eFlow, merged
from .greedy import GreedySearch

OWN_OPTIONS = ("rescale", "ranges", "bias_correction", "embedding")
_ALL = [EVERY_OP]
_ELEMENTWISE = ("add", "mul", "cat")
_MOST_SHRUNK = 3
_SMALLEST_TABLE = 0.02  # Of the weights' bytes. A smaller table is not worth its extra ops.


def allowed_options(quantizer: object, names: Collection[str] | None) -> list[str]:
    """Return the options that the search may use. Raise for one that does not exist."""
    offered = [*options_for(quantizer), *OWN_OPTIONS]
    if unknown := set(names or ()) - {*offered, FLOAT}:
        raise ValueError(
            f"{type(quantizer).__name__} has no option {min(unknown)!r}. It has {offered}."
        )
    return [name for name in offered if names is None or name in names]


class Pt2eSearch:
    """Adds candidates to a pool until one meets the goal, or nothing is left to try.

    Args:
        asked: The options that the user named, if any.
    """

    def __init__(self, pool: CandidatePool, flow: Pt2eFlow, asked: Collection[str] | None) -> None:
        self._pool, self._flow = pool, flow
        self._allowed = allowed_options(flow.quantizer, asked)
        self._wants_tables = "embedding" in (asked or ())
        options = options_for(flow.quantizer).values()
        self._backend_options = [option for option in options if option.name in self._allowed]

    def run(self) -> Candidate:
        """Return the candidate to use."""
        pool = self._pool
        given = start = pool.start(())
        if self._wants_tables and self._tables:
            given.excluded = Exclusion.LACKS_TABLES
            start = next(iter(pool.simulate([self._with_tables(given, "embedding")])), given)
            start.excluded = None
        if pool.misses(start) or not pool.settle():
            for stage in (self._plain_recipes, self._rescaling, self._refinements, self._greedy):
                stage(start)
                self._shrink()
                if pool.settle():
                    break
        chosen = pool.choose()
        if self._tables and not merged(chosen.plan).keys() & {"embedding", "embedding_int4"}:
            listed = self._with_tables(chosen, "embedding")
            listed.excluded = Exclusion.TABLES_NOT_ASKED_FOR
            pool.simulate([listed] if "embedding" in self._allowed else [])
        return chosen

    def _plain_recipes(self, start: Candidate) -> None:
        """Try each of the backend's options on every layer."""
        recipes = []
        for option in self._backend_options:
            if not any(_is_changed_by(option, node) for node in self._annotated):
                continue
            change: Change = {option.name: _ALL}
            recipes.append(_derived(start, f"{option.name}: every layer", change))
            others = [kind for kind, target in self._kinds.items() if target not in option.targets]
            if option.mends == "activation" and not option.whole and others:
                change = {**change, FLOAT: [f"*:{kind}" for kind in others]}
                recipes.append(
                    _derived(start, f"{option.name}: every layer; all else in float", change)
                )
        self._pool.simulate(recipes)

    def _rescaling(self, start: Candidate) -> None:
        if "rescale" in self._allowed:
            self._pool.simulate(self._rescaled(start))

    def _rescaled(self, start: Candidate) -> Iterator[Candidate]:
        weight_options = {each.name for each in self._backend_options if each.mends == "weight"}
        changed = merged(start.plan).keys() | weight_options
        usable = [c for c in self._pool.candidates if not c.excluded and not c.error]
        static = [c for c in usable if merged(c.plan).keys() <= changed]
        # Rescaling needs per-channel weights, even where those alone are no gain.
        base = max(static, key=lambda candidate: len(candidate.plan), default=start)
        yield _derived(base, "rescale: into the weights before and after", {"equalize": _ALL})
        if "linear" in self._kinds:
            floats = [f"*:{kind}" for kind in _ELEMENTWISE if kind in self._kinds]
            yield _derived(base, "rescale: around every linear", {"rescale": _ALL, FLOAT: floats})
            if (best := self._pool.best()) not in static:
                yield _derived(best, "rescale: around every linear", {"rescale": _ALL})

    def _refinements(self, start: Candidate) -> None:
        """Try each remaining option on the best candidate so far, and then both."""
        names = [name for name in ("ranges", "bias_correction") if name in self._allowed]
        base = self._pool.best()
        tried = self._pool.simulate(_derived(base, f"{n}: every layer", {n: _ALL}) for n in names)
        rank = self._pool.goal.rank
        if len(tried) == 2 and all(rank(c.accuracy) > rank(base.simulated.accuracy) for c in tried):
            self._pool.simulate([_derived(tried[0], tried[1].change, tried[1].plan[-1])])

    def _greedy(self, start: Candidate) -> None:
        """Change single layers, whose costs can be estimated only with the model's own weights."""
        pool = self._pool
        rewriting = {"rescale", "equalize", "bias_correction", "embedding", "embedding_int4"}
        base = pool.best([c for c in pool.candidates if not merged(c.plan).keys() & rewriting])
        options = [option for option in self._backend_options if option.mends == "activation"]
        known = len(pool.candidates)
        last = GreedySearch(pool, self._flow, options, base).run()
        if last is base:
            return
        if start is not pool.given:
            for candidate in pool.candidates[known:]:
                candidate.excluded = Exclusion.LACKS_TABLES
            last = next(iter(pool.simulate([self._with_tables(last, "embedding")])), last)
        if pool.misses(last) and "rescale" in self._allowed:
            pool.simulate([_derived(last, "rescale: around every linear", {"rescale": _ALL})])

    def _shrink(self) -> None:
        """Store the tables of the best candidates that are too large in int8, or else in int4."""
        if not (self._tables and "embedding" in self._allowed):
            return
        for large in self._pool.only_too_large()[:_MOST_SHRUNK]:
            for key in TABLE_BITS:
                for smaller in self._pool.simulate([self._with_tables(large, key)]):
                    if not any(miss.name in SIZE_LIMITS for miss in self._pool.misses(smaller)):
                        return

    def _with_tables(self, parent: Candidate, key: str) -> Candidate:
        bits = "int8" if key == "embedding" else "int4"
        return _derived(parent, f"embedding: {bits} tables", {key: self._tables})

    @cached_property
    def _annotated(self) -> list[fx.Node]:
        """The ops that the given quantizer takes, with their annotations."""
        prepared = self._flow.program.module(check_guards=False)
        quantizer = self._flow.setting(())
        annotated = quantizer.annotate(quantizer.transform_for_annotation(prepared))
        return [node for node in annotated.graph.nodes if annotation_of(node)]

    @cached_property
    def _kinds(self) -> dict[str, str]:
        """The operator of each kind of op that the given quantizer takes, other than views."""
        ops = (node for node in self._annotated if reads_integers(node))
        kinds = {kind_of(node): str(node.target) for node in ops}
        return {kind: op for kind, op in kinds.items() if kind not in (*VIEWS, "reshape")}

    @cached_property
    def _tables(self) -> list[str]:
        module, least = self._flow.module, _SMALLEST_TABLE * self._pool.given.simulated.weight_bytes
        nodes = (node for node in module.graph.nodes if is_table(module, node))
        tables = {node: constant_of(module, node.args[0]) for node in nodes}
        large = (
            node for node, table in tables.items() if table is not None and table.nbytes >= least
        )
        return list(map(self._flow.patterns.name_of, large))


def _derived(parent: Candidate, text: str, change: Change) -> Candidate:
    return Candidate(text, (*parent.plan, change), parent)


def _is_changed_by(option: QuantizerOption, node: fx.Node) -> bool:
    annotation = annotation_of(node)
    return str(node.target) in option.targets and option.rewrite(node, annotation) != annotation

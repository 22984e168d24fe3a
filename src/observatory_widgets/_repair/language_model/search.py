"""The order in which schemes are tried: uniform ones first, and then a choice for each layer."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from torch import nn

from ..._numerics.metrics.logits import Logits
from ..candidate import Candidate, Exclusion
from ..goal import SIZE_LIMITS
from ..pool import CandidatePool
from ..workers import describe_error
from .allocation import Price, allocate
from .flow import ConfigFlow, Plan
from .schemes import PER_CHANNEL, Scheme, scheme_of
from .sensitivity import estimate_costs

OPTIONS = ("bits", "group_size", "hqq", "embedding")
_EIGHT_BITS = Scheme(8, PER_CHANNEL)
# Without a size limit, these shares of the linear layers' bytes are added until the target is met.
_GROWTHS = (0.05, 0.1, 0.25, 0.5)
_MARGIN = (
    0.002  # Of the linear layers' bytes. It covers the error in the estimate of a file's size.
)


class ConfigSearch:
    """Adds candidates to a pool, and returns the one to use.

    Args:
        asked: The options that the user named, if any.
        spends_the_limit: Whether to use all of a size limit, even if less meets the target.
    """

    def __init__(
        self,
        pool: CandidatePool,
        flow: ConfigFlow,
        asked: Collection[str] | None,
        bar: Any,
        *,
        spends_the_limit: bool,
    ) -> None:
        if unknown := set(asked or ()) - set(OPTIONS):
            raise ValueError(f"A config has no option {min(unknown)!r}. It has {list(OPTIONS)}.")
        self._pool, self._flow, self._bar = pool, flow, bar
        self._asked, self._allowed = asked or (), OPTIONS if asked is None else asked
        self._spends_the_limit, self._scheme = spends_the_limit, scheme_of(flow.config)

    def run(self) -> Candidate:
        pool = self._pool
        given = pool.start(self._uniform(self._scheme))
        if not (pool.misses(given) or self._spends_the_limit or "embedding" in self._asked):
            return given
        tables = self._tables()
        if tables and "embedding" in self._asked:
            given.excluded = Exclusion.LACKS_TABLES
        if "bits" in self._allowed:
            wide = Candidate(
                f"every layer: {_EIGHT_BITS}", self._uniform(_EIGHT_BITS) | tables, given
            )
            # With no limit this would always win, so it is chosen only if nothing smaller will do.
            if not pool.goal.has_size_limit:
                wide.excluded = Exclusion.MORE_THAN_NEEDED
            pool.simulate([wide])
        prices = {}
        try:
            if pool.has_time(3):
                prices = self._prices()
        except RuntimeError as error:
            pool.notes.append(
                f"The layers were not ranked, which needs gradients: {describe_error(error)}"
            )
        if prices and pool.goal.has_size_limit:
            self._fill_the_limit(prices, tables)
        elif prices:
            self._grow(prices, tables)
        if not pool.settle():
            for candidate in pool.candidates[1:]:
                candidate.excluded = None
        chosen = pool.choose()
        if "embedding" in self._allowed and not tables and (every := self._every_table()):
            listed = Candidate("embedding: int8 tables", {**chosen.plan, **every}, chosen)
            listed.excluded = Exclusion.TABLES_NOT_ASKED_FOR
            pool.simulate([listed])
        return chosen

    def _uniform(self, scheme: Scheme) -> dict[str, Scheme]:
        return {path: scheme for path, m in self._flow.linears.items() if scheme.fits(m.weight)}

    def _every_table(self) -> dict[str, Scheme]:
        modules = self._flow.module.named_modules()
        return {path: _EIGHT_BITS for path, module in modules if type(module) is nn.Embedding}

    def _tables(self) -> dict[str, Scheme]:
        """Return the tables to quantize: all if the user asks or the given file is too large."""
        is_too_large = any(miss.name in SIZE_LIMITS for miss in self._pool.misses(self._pool.given))
        is_wanted = "embedding" in self._asked or (is_too_large and "embedding" in self._allowed)
        return self._every_table() if is_wanted else {}

    def _prices(self) -> dict[str, dict[Scheme, Price]]:
        flow, given = self._flow, self._scheme
        logits = next(iter(flow.scorer.targets[0].logits), Logits(0, -1))
        costs = estimate_costs(
            flow.module, list(flow.linears), flow.calibration, logits, given, self._bar
        )

        def is_allowed(scheme: Scheme) -> bool:
            if scheme.bits != given.bits:
                return "bits" in self._allowed
            return scheme == given or "group_size" in self._allowed

        prices = {
            path: {
                scheme: Price(scheme.stored_bytes(flow.linears[path].weight), cost)
                for scheme, cost in own.items()
                if is_allowed(scheme)
            }
            for path, own in costs.items()
        }
        return {path: own for path, own in prices.items() if own}

    def _try(self, plan: Plan) -> Candidate | None:
        """Simulate a plan as it is, and with HQQ. Return the better of the two."""
        counts = [
            sum(s.bits == 8 for p, s in plan.items() if p in self._flow.linears),
            len(self._flow.linears),
        ]
        text = "by layer: {} of {} linears in 8 bits".format(*counts)
        new = [Candidate(text, plan, self._pool.given)]
        if "hqq" in self._allowed:
            fitted = {path: scheme._replace(hqq=scheme.bits < 8) for path, scheme in plan.items()}
            new.append(Candidate("hqq: scales fitted to the weights", fitted, new[0]))
        tried = self._pool.simulate(new)
        return self._pool.best(tried) if tried else None

    def _fill_the_limit(self, prices: dict[str, dict[Scheme, Price]], tables: Plan) -> None:
        pool = self._pool
        some = {path: next(iter(own)) for path, own in prices.items()}
        linear_bytes = sum(prices[path][scheme].size for path, scheme in some.items())
        others = self._flow.weight_bytes({**some, **tables}) - linear_bytes + pool.overhead_bytes
        most = pool.goal.size_limit(pool.size_of(pool.given))[1]
        room = most - others - _MARGIN * linear_bytes
        for _ in range(2):
            if not (candidate := self._try({**allocate(prices, room), **tables})):
                return
            if pool.has_time(0):
                pool.build(candidate)
            if (excess := pool.size_of(candidate) - most) <= 0:
                return
            room -= excess + _MARGIN * linear_bytes

    def _grow(self, prices: dict[str, dict[Scheme, Price]], tables: Plan) -> None:
        given = self._pool.given.plan
        base = sum(prices[path][scheme].size for path, scheme in given.items() if path in prices)
        for growth in _GROWTHS:
            candidate = self._try({**allocate(prices, base * (1 + growth)), **tables})
            if candidate and not self._pool.misses(candidate) and self._pool.settle():
                return

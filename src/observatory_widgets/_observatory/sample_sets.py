"""Chooses the samples that each stage of a run is measured on."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from .._core.measurement.model import SampleSource
from .._core.record import Record

if TYPE_CHECKING:  # These import torch, which a script must be the first to do.
    from .._numerics.samples.sample import Sample
    from .._numerics.samples.sample_cache import CachedSamples

_FROM_DATA_SET = 4
_MISFIT = "The inputs that were given do not fit, and no others were used in their place."


@dataclass
class _ModelSamples:
    """The samples of one model. Models share no set, because a set caches the outputs."""

    given: CachedSamples | None = None
    data_set: CachedSamples | None = None
    calibration: CachedSamples | None = None
    examples: list[CachedSamples] = field(default_factory=list)
    repeated: dict[CachedSamples, CachedSamples] = field(default_factory=dict)


class SampleSets:
    """Gives each record its sets of samples.

    Those are the user's inputs alone, if there are any. Otherwise they are a data set or the
    calibration samples, and beside them the export's example inputs.

    Attributes:
        given: Returns the user's inputs. Those of `--inputs` wait until the script imports torch.
    """

    def __init__(self, inputs: Any, labels: Any, max_samples: int) -> None:
        self.given: Callable[[], CachedSamples] | None = None
        self._example_labels = None
        self._data_set: CachedSamples | None = None
        self._models: dict[Record, _ModelSamples] = defaultdict(_ModelSamples)
        if inputs is not None or labels is not None:
            from .._numerics.samples.sample_cache import cache_samples

            held = cache_samples(inputs, labels, max_samples)
            if inputs is None:
                self._example_labels = held.labels
            else:
                self.given = lambda: held

    def assign(self, record: Record) -> None:
        """Put the sets, or why the user's inputs do not fit, among a new record's facts."""
        facts, first = record._facts, record._first_stage
        if source := facts.get("samples_from"):
            self._models[first] = _without_outputs(self._models[source._first_stage])
        if "held" in facts:  # It has run already, on these.
            sets = [facts["held"]]
        elif not _can_be_measured(record):
            sets = []
        elif self.given:
            sets = self._from_user(self.given(), record)
        else:
            sets = self._from_script(record)
        if sets and "held" not in facts and first._program and first._program.state:
            sets += self._repeated(first, sets[0])
        facts["sample_sets"], record._worst_held = sets, None
        record._held = sets[0] if sets else None
        first._held = first._held or record._held  # A GraphModule has no example inputs.

    def offer_data_set(self, inputs: Sequence[Any], labels: Any) -> None:
        """Measure later stages on the first samples of a script's data set, where they fit."""
        from .._numerics.samples.sample_cache import cache_samples

        if not (self.given or self._data_set):
            self._data_set = replace(
                cache_samples(inputs, labels, _FROM_DATA_SET), source=SampleSource.DATA_SET
            )

    def wants_calibration(self, first: Record) -> bool:
        """Whether a model has no better samples. Its second quantization keeps the first's."""
        return not (self.given or self._data_set_for(first) or self._models[first].calibration)

    def offer_calibration(self, first: Record, samples: list[Sample], given: int) -> None:
        """Measure a model's later stages on the first of its `given` calibration samples."""
        from .._numerics.samples.sample_cache import CachedSamples

        # A script may adapt a data set's samples, such as their masks, before it uses them.
        labels = _labels_among(self._data_set, samples) if self._data_set else None
        held = CachedSamples(samples, SampleSource.CALIBRATION, labels, given > len(samples), given)
        first._held = self._models[first].calibration = held

    def _from_user(self, given: CachedSamples, record: Record) -> list[CachedSamples]:
        from .._numerics.samples.sample_cache import fit_to_model

        first = record._first_stage
        model = self._models[first]
        try:
            if model.given is None:
                model.given = fit_to_model(
                    given, first if first._program or first._compiled else record
                )
            if record is first or not (record._program or record._compiled):
                return [model.given]
            held = fit_to_model(model.given, record)
        except (TypeError, ValueError) as error:
            record._facts["misfit"] = f"{_MISFIT} {error}"
            return []
        return [model.given if len(held.samples) == len(model.given.samples) else held]

    def _from_script(self, record: Record) -> list[CachedSamples]:
        from .._numerics.samples.sample import Sample
        from .._numerics.samples.sample_cache import CachedSamples, fits

        def is_usable(held: CachedSamples) -> bool:
            stages = [each for each in (record, record.reference) if each and each._program]
            return all(fits(sample, stage) for sample in held.samples for stage in stages)

        first = record._first_stage
        model = self._models[first]
        # A later export may have another example. Lowering drops it, so it is kept here.
        if record._program and record._program.signature.example:
            labels = None if model.examples else self._example_labels
            own = CachedSamples(
                [Sample(*record._program.signature.example)], SampleSource.EXAMPLE, labels
            )
            known = next((each for each in model.examples if each.digest == own.digest), None)
            model.examples.append(known or own)
        examples = list(filter(is_usable, model.examples))
        main = model.calibration or self._data_set_for(first)
        # The first export's example, and that of the export which ships.
        sets = list(dict.fromkeys([*examples[:1], *examples[-1:]]))
        if main and is_usable(main):
            sets.insert(0, main)
        if not sets and model.examples:  # Measuring will say what does not fit.
            return model.examples[:1]
        return sets

    def _repeated(self, first: Record, held: CachedSamples) -> list[CachedSamples]:
        """One call cannot show whether it writes a buffer rightly, so a second one reads that."""
        from .._numerics.samples.feed import Feed
        from .._numerics.samples.sample import Calls, Sample
        from .._numerics.samples.sample_cache import CachedSamples, fits

        model = self._models[first]
        if held not in model.repeated:
            if not fits(held.samples[0], first):
                return []
            with Feed([first], held.samples[:1]).open("Reading a sample") as stream:
                _, sample, _ = next(stream)
            if not isinstance(sample, Sample):
                return []
            unlabelled = replace(sample, label=None)
            model.repeated[held] = CachedSamples(
                [Calls([unlabelled, unlabelled])], SampleSource.REPEATED
            )
        return [model.repeated[held]]

    def _data_set_for(self, first: Record) -> CachedSamples | None:
        from .._numerics.samples.sample_cache import fits

        model, offered = self._models[first], self._data_set
        if offered and not model.data_set and all(fits(s, first) for s in offered.samples):
            model.data_set = replace(offered, outputs={}, latest={})
        return model.data_set


def _can_be_measured(record: Record) -> bool:
    stages = (record, record._first_stage)
    if any(stage._why_unmeasurable for stage in stages):
        return False
    return any(stage._program or stage._compiled for stage in stages)


def _without_outputs(model: _ModelSamples) -> _ModelSamples:
    def fresh(held: CachedSamples) -> CachedSamples:
        return replace(held, outputs={}, latest={})

    calibration = model.calibration and fresh(model.calibration)
    return _ModelSamples(calibration=calibration, examples=list(map(fresh, model.examples[:1])))


def _labels_among(given: CachedSamples, samples: list[Sample]) -> list[Any] | None:
    """The labels of some samples, if each has the first argument of just one that was given."""
    import torch
    from torch.utils._pytree import tree_leaves

    def is_equal(one: Any, other: Any) -> bool:
        alike = torch.is_tensor(one) and torch.is_tensor(other) and one.shape == other.shape
        return alike and bool((one == other).all())

    labels = []
    for sample in samples if isinstance(given.labels, Sequence) else ():
        found = [
            label
            for other, label in zip(given.samples, given.labels, strict=False)
            if is_equal(next(iter(sample.args), None), tree_leaves(other)[0])
        ]
        if len(found) == 1:
            labels += found
    return labels if len(labels) == len(samples) else None

"""Chooses the samples that each stage of a run is measured on."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from .._core.measurement.model import SampleSource
from .._records.record import Record, entry_of, first_record, stage_of

if TYPE_CHECKING:  # These import torch, which a script must be the first to do.
    from .._numerics.samples.sample import Sample
    from .._numerics.samples.sample_cache import CachedSamples

_FROM_DATA_SET = 4
_INPUTS_DO_NOT_FIT = (
    "The inputs that were given do not fit, and no others were used in their place."
)


@dataclass
class _ModelSamples:
    """The samples of one model. Models share no set, because a set caches the outputs."""

    given: CachedSamples | None = None
    data_set: CachedSamples | None = None
    calibration: CachedSamples | None = None
    examples: list[CachedSamples] = field(default_factory=list)
    repeated: dict[CachedSamples, CachedSamples] = field(default_factory=dict)

    def for_other_model(self) -> _ModelSamples:
        """Return the calibration samples and the first example, without their cached outputs."""
        calibration = self.calibration and self.calibration.without_outputs()
        examples = [each.without_outputs() for each in self.examples[:1]]
        return _ModelSamples(calibration=calibration, examples=examples)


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

            cached = cache_samples(inputs, labels, max_samples)
            if inputs is None:
                self._example_labels = cached.labels
            else:
                self.given = lambda: cached

    def assign(self, record: Record) -> None:
        """Store a new record's sample sets, or the reason that the user's inputs do not fit."""
        entry, first = entry_of(record), first_record(record)
        if source := entry.capture.samples_from:
            self._models[first] = self._models[first_record(source)].for_other_model()
        if entry.capture.device_samples:
            sets = [entry.capture.device_samples]
        elif not _can_be_measured(record):
            sets = []
        elif self.given:
            sets = self._from_user(self.given(), record)
        else:
            sets = self._from_script(record)
        program = stage_of(first).program
        if sets and not entry.capture.device_samples and program and program.state:
            sets += self._repeated_call_set(first, sets[0])
        entry.sample_sets = sets
        entry.samples = sets[0] if sets else None
        if entry_of(first).samples is None:  # A GraphModule has no example inputs.
            entry_of(first).samples = entry.samples

    def offer_data_set(self, inputs: Sequence[Any], labels: Any) -> None:
        """Measure later stages on the first samples of a script's data set, where they fit."""
        from .._numerics.samples.sample_cache import cache_samples

        if not (self.given or self._data_set):
            cached = cache_samples(inputs, labels, _FROM_DATA_SET)
            self._data_set = replace(cached, source=SampleSource.DATA_SET)

    def wants_calibration(self, first: Record) -> bool:
        """Whether a model has no inputs, data set or earlier calibration samples to use."""
        return not (self.given or self._data_set_for(first) or self._models[first].calibration)

    def offer_calibration(self, first: Record, samples: list[Sample], given: int) -> None:
        """Measure a model's later stages on the first of its `given` calibration samples."""
        from .._numerics.samples.sample_cache import CachedSamples

        # A script may adapt a data set's samples, such as their masks, before it uses them.
        labels = self._data_set.labels_of(samples) if self._data_set else None
        truncated = given > len(samples)
        cached = CachedSamples(samples, SampleSource.CALIBRATION, labels, truncated, given)
        entry_of(first).samples = self._models[first].calibration = cached

    def _from_user(self, inputs: CachedSamples, record: Record) -> list[CachedSamples]:
        from .._numerics.samples.sample_cache import fit_to_model

        first = first_record(record)
        model = self._models[first]
        try:
            if model.given is None:
                runnable = first if stage_of(first).can_run else record
                model.given = fit_to_model(inputs, stage_of(runnable))
            if record is first or not stage_of(record).can_run:
                return [model.given]
            cached = fit_to_model(model.given, stage_of(record))
        except (TypeError, ValueError) as error:
            entry_of(record).input_error = f"{_INPUTS_DO_NOT_FIT} {error}"
            return []
        return [model.given if len(cached.samples) == len(model.given.samples) else cached]

    def _from_script(self, record: Record) -> list[CachedSamples]:
        from .._numerics.samples.sample import Sample
        from .._numerics.samples.sample_cache import CachedSamples

        def is_usable(cached: CachedSamples) -> bool:
            pair = [stage_of(item) for item in (record, record.reference) if item]
            return all(cached.fit(stage) for stage in pair if stage.program)

        first = first_record(record)
        model = self._models[first]
        # A later export may have another example. Lowering drops it, so it is kept here.
        program = stage_of(record).program
        if program and program.signature.example:
            labels = None if model.examples else self._example_labels
            sample = Sample(*program.signature.example)
            example = CachedSamples([sample], SampleSource.EXAMPLE, labels)
            same = next((old for old in model.examples if old.digest == example.digest), None)
            model.examples.append(same or example)
        examples = list(filter(is_usable, model.examples))
        main = model.calibration or self._data_set_for(first)
        # Use the example of the first export and that of the latest.
        sets = list(dict.fromkeys([*examples[:1], *examples[-1:]]))
        if main and is_usable(main):
            sets.insert(0, main)
        if not sets and model.examples:  # Measuring will say what does not fit.
            return model.examples[:1]
        return sets

    def _repeated_call_set(self, first: Record, cached: CachedSamples) -> list[CachedSamples]:
        """Return a set that makes the first call twice, so that written buffers are read back."""
        from .._numerics.samples.feed import Feed
        from .._numerics.samples.sample import Calls, Sample
        from .._numerics.samples.sample_cache import CachedSamples, fits

        model = self._models[first]
        if cached not in model.repeated:
            if not fits(cached.samples[0], stage_of(first)):
                return []
            with Feed([stage_of(first)], cached.samples[:1]).open("Reading a sample") as stream:
                _, sample, _ = next(stream)
            if not isinstance(sample, Sample):
                return []
            call = replace(sample, label=None)
            model.repeated[cached] = CachedSamples([Calls([call, call])], SampleSource.REPEATED)
        return [model.repeated[cached]]

    def _data_set_for(self, first: Record) -> CachedSamples | None:
        model, offered = self._models[first], self._data_set
        if offered and not model.data_set and offered.fit(stage_of(first)):
            model.data_set = offered.without_outputs()
        return model.data_set


def _can_be_measured(record: Record) -> bool:
    stages = (stage_of(record), stage_of(first_record(record)))
    return any(s.can_run for s in stages) and not any(s.why_unmeasurable for s in stages)

"""The unit of an ETDump's clock, and counters that wrap."""

import numpy as np
import pytest

import observatory_widgets as ow
from observatory_widgets._profiling.trace import data_of
from tests.profiling.etdumps import Run, dump, event

WRAP = 1 << 32


def run_of(lengths, start=0, bits=32):
    run = Run(start, bits)
    for at, ticks in enumerate(lengths):
        run.kernel(at, f"op{at}.out", ticks)
    return run.finish()


@pytest.mark.parametrize(
    ("start", "lengths"),
    [
        (WRAP - 50, [1000, 2000]),  # Before the first op.
        (WRAP - 600, [1000, 2000]),  # In an op.
        (WRAP - 1150, [1000, 2000]),  # Between two ops.
        (WRAP - 3250, [1000, 2000]),  # After the last op.
        (WRAP - 3400, [1000, 2000]),  # Between two runs.
        (7, [3_000_000_000, 4_000_000_000, 2_500_000_000]),  # Twice in each run.
    ],
)
def test_a_counter_may_wrap_anywhere(start, lengths, tmp_path):
    whole = sum(lengths) + Run.GAP * (len(lengths) + 1)
    runs = [run_of(lengths, start + number * (whole + 500)) for number in range(3)]
    trace = ow.load_trace(dump(tmp_path / "m.etdump", *runs), unit="cycles")
    assert list(trace.runs().cycles) == [whole] * 3
    table = trace.table().set_index("name").total_cycles
    assert [table[f"op{at}.out"] for at in range(len(lengths))] == [3 * n for n in lengths]
    assert table.sum() == 3 * whole
    assert np.ptp(data_of(trace).spans.start) < 3 * (whole + 500)


def test_a_hosts_clock_is_read_as_nanoseconds_and_says_so(tmp_path):
    trace = ow.load_trace(dump(tmp_path / "m.etdump", run_of([2_000_000], WRAP - 50, bits=64)))
    assert list(trace.runs().ms) == pytest.approx([2.0002])
    assert any("read as nanoseconds" in note for note in trace.notes)


def ethos_u():
    run = Run()
    run.log("EthosUBackend::execute()", run.now + 5, run.now + 900, 0)
    run.delegate(0, 1000)
    return run.finish()


@pytest.mark.parametrize(
    ("events", "message"),
    [
        (run_of([1000, 2000], WRAP - 600), "wraps at 32 bits"),
        (run_of([0, 0, 3]), "most ops take 0 ticks"),
        (ethos_u(), "runners for EthosUBackend count in different units"),
    ],
)
def test_a_unit_in_doubt_is_asked_for(events, message, tmp_path):
    path = dump(tmp_path / "m.etdump", events)
    with pytest.raises(ValueError, match=f"{message}.*Pass unit="):
        ow.load_trace(path)
    assert len(ow.load_trace(path, unit="us").runs().ms) == 1


@pytest.mark.parametrize(
    ("start", "end", "message"),
    [(11223344, 11223344, "did not run"), (3 * WRAP, 2 * WRAP, "ran backward")],
)
def test_a_clock_that_gives_no_durations_is_refused(start, end, message, tmp_path):
    events = [event(name, start, end) for name in ("OPERATOR_CALL", "Method::execute")]
    with pytest.raises(ValueError, match=message):
        ow.load_trace(dump(tmp_path / "m.etdump", events), unit="ns")

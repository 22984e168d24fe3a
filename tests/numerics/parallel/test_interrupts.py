"""An interrupt is raised, and carries the whole samples that were measured."""

import dataclasses
import itertools
import signal
import sys

import pytest

import observatory_widgets as ow
from observatory_widgets._cli.main import main
from observatory_widgets._numerics.execution.interpreter import Execution
from observatory_widgets._numerics.layers.lockstep import LayerTotals
from tests.numerics.parallel.cases import batches, pair, pipeline


def stopping(count):
    yield from batches(count)
    raise KeyboardInterrupt


def interrupt(monkeypatch, owner, name, after):
    """Press Ctrl-C during a call of a method, and return the counter of its calls."""
    method, calls = getattr(owner, name), itertools.count()

    def counted(*args):
        if next(calls) == after:
            signal.raise_signal(signal.SIGINT)
        return method(*args)

    monkeypatch.setattr(owner, name, counted)
    return calls


def calls_in(monkeypatch, owner, name, run):
    with monkeypatch.context() as patch:
        calls = interrupt(patch, owner, name, -1)
        run()
    return next(calls)


def partial_of(call, *args, **kwargs):
    with pytest.raises(KeyboardInterrupt) as caught:
        call(*args, **kwargs)
    assert caught.type is KeyboardInterrupt
    return caught.value.partial


@pytest.fixture(autouse=True)
def ctrl_c():
    """A test run in the background starts with the signal ignored."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    assert signal.signal(signal.SIGINT, before) is signal.default_int_handler


@pytest.mark.parametrize("threaded", [False, True])
def test_the_first_samples_are_kept_and_marked(threads, threaded):
    executor, labels = threads if threaded else None, [0] * 100
    tables = [
        partial_of(ow.accuracy_table, pair(), stopping(3), labels=labels, executor=executor),
        partial_of(ow.layer_table, *pair(), stopping(3), executor=executor),
    ]
    whole = [
        ow.accuracy_table(pair(), batches(3), labels=labels[:9]),
        ow.layer_table(*pair(), batches(3)),
    ]
    for table, serial in zip(tables, whole, strict=True):
        assert table.drop(columns="note").equals(serial.drop(columns="note"))
        assert (table.attrs["partial"], table.attrs["samples"]) == (True, 3)
        for shown in (repr(table), table.head(1)._repr_html_()):
            assert "PARTIAL RESULT. Interrupted: only the first 3 samples were measured" in shown
    assert tables[0]["note"].str.contains("partial").all()
    for call in (ow.layer_table, ow.sensitivity_table):
        assert partial_of(call, *pair(), stopping(0), executor=executor) is None


def test_a_comparison_keeps_the_table_of_each_stage():
    reference, candidate = pair()
    tables = partial_of(ow.CompareView, {"a": reference, "b": candidate}, inputs=stopping(2))
    assert list(tables) == ["b"]
    assert tables["b"].equals(ow.layer_table(reference, candidate, batches(2)))


@pytest.mark.parametrize(
    ("owner", "name", "kept"), [(Execution, "_call", 2), (LayerTotals, "merge", 3)]
)
def test_no_sample_is_kept_in_part(monkeypatch, owner, name, kept):
    each = calls_in(monkeypatch, owner, name, lambda: ow.layer_table(*pair(), batches(1)))
    interrupt(monkeypatch, owner, name, 2 * each + each // 2)
    table = partial_of(ow.layer_table, *pair(), batches(6))
    assert table.attrs["samples"] == kept
    assert table.equals(ow.layer_table(*pair(), batches(kept)))


def test_sensitivity_keeps_the_quantizers_that_ran_on_every_sample(monkeypatch):
    def run():
        return ow.sensitivity_table(*pair(), batches(3)).set_index("candidate_node")

    whole, calls = run(), calls_in(monkeypatch, Execution, "outputs", run)
    interrupt(monkeypatch, Execution, "outputs", calls - 8)
    table = partial_of(run).set_index("candidate_node")
    assert f" of {len(whole)} quantizers were tried" in table.attrs["notes"][0]
    impact = table["impact_db"].dropna()
    assert table.attrs["partial"]
    assert 0 < len(impact) < len(whole) == len(table)
    assert impact.equals(whole["impact_db"][impact.index])


@pytest.mark.parametrize("name", ["diagnose", "repair", "collect"])
def test_what_is_built_on_tables_is_interrupted(monkeypatch, name):
    def collect():
        obs = ow.Observatory(inputs=batches(3))
        for stage in pair():
            obs.collect(None, stage)

    run = {
        "diagnose": lambda: ow.diagnose(*pair(), batches(3)),
        "repair": lambda: ow.repair(pair()[0], pipeline().quantizer, batches(3)),
        "collect": collect,
    }[name]
    calls = 100 if name == "repair" else calls_in(monkeypatch, Execution, "_call", run)
    for share in (0.2, 0.6, 0.99)[: 1 if name == "repair" else None]:  # A repair takes seconds.
        with monkeypatch.context() as patch:
            interrupt(patch, Execution, "_call", int(calls * share))
            assert partial_of(run) is None


def test_a_lens_of_ones_own_is_interrupted():
    @dataclasses.dataclass
    class Worst:
        name = "worst"

        def observe(self, record, records):
            return ow.layer_table(*pair(), stopping(2))["sqnr_db"].min()

        @staticmethod
        def present(record, records):
            return []

    assert partial_of(ow.Observatory(lenses=[Worst()]).collect, "float", pair()[0]) is None


def test_a_script_under_the_command_is_interrupted(tmp_path, monkeypatch):
    pair()
    monkeypatch.setattr(sys, "excepthook", lambda *_: None)
    # The command replaces these two, and the workers of a later test would inherit them.
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
    (script := tmp_path / "script.py").write_text(
        "import observatory_widgets as ow\n"
        "from tests.numerics.parallel.cases import batches, pair\n"
        "def samples():\n"
        "    yield from batches(2)\n"
        "    raise KeyboardInterrupt\n"
        "ow.accuracy_table(pair(), samples())\n"
    )
    table = partial_of(main, ["run", "--json", str(tmp_path / "run.json"), str(script)])
    assert table.attrs["samples"] == 2
    assert "The script was interrupted" in (tmp_path / "run.json").read_text()

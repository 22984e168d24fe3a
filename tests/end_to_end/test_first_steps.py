"""The slips that a newcomer makes, and what must not leak or stay silent meanwhile."""

import importlib
import io
import logging
import subprocess
import sys
import threading
import time
import warnings

import pytest
import torch
from torch import nn

import observatory_widgets as ow
from examples.pretrained import XnnpackPartitioner, lower, xnnpack
from observatory_widgets._core.quiet_imports import quiet_imports
from observatory_widgets._numerics import progress
from tests import oracle
from tests.cases.pipeline import Net, Pipeline, export_function, stock_quantizer
from tests.runtime.programs import run


@pytest.fixture(scope="module")
def stages():
    """As in an encoder, the integers of `fc` leave their delegate as those of a dropout."""
    torch.manual_seed(0)
    net = Net(
        lambda s, x: {"last_hidden_state": s.norm(y := s.drop(s.fc(x))) + y},
        fc=nn.Linear(8, 8),
        drop=nn.Dropout(0.0),
        norm=nn.LayerNorm(8),
    )
    stages = Pipeline(net.eval(), (torch.randn(1, 5, 8),))
    stages.record = ow.Record(None, stages.lowered)
    stages.program = stages.lowered.to_executorch()
    return stages


def test_a_quantized_copy_at_a_delegates_border_is_tapped_once(stages):
    pair, options = (stages.float, stages.quantized), {"program": stages.program}
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", FutureWarning)
        table = ow.runtime_layer_table(*pair, partitioner=XnnpackPartitioner(), **options)
    assert not [w for w in caught if w.category is FutureWarning]
    assert table.attrs["same_outputs"]
    simulated = ow.layer_table(*pair).set_index("node").sqnr_db
    for node in ("linear", "layer_norm", "add"):
        assert table.set_index("node").sqnr_db[node] == pytest.approx(simulated[node], abs=2)


def test_hidden_states_are_no_logits_unless_the_user_says_so(stages):
    pair = [stages.float, stages.program]
    table = ow.accuracy_table(pair)
    assert not {"top1_agreement", "kl_divergence"} & set(table)
    expected = stages.module(*stages.args)["last_hidden_state"].detach()
    assert table.sqnr_db["runtime"] == pytest.approx(
        oracle.sqnr([expected], run(stages.program, stages.args))
    )
    assert "top1_agreement" in ow.accuracy_table(pair[:1], logits="last_hidden_state")
    assert "perplexity" in ow.accuracy_table(pair[:1], labels=[torch.zeros(1, 5)])


def test_slips_are_answered_with_their_fix(stages):
    ep, quantized, (x,) = stages.float, stages.quantized, stages.args
    for call, fix in (
        (lambda: ow.layer_table([ep, quantized], x), "one by one"),
        (lambda: ow.diagnose(ep, [(x,)]), "look like inputs"),
        (lambda: ow.CompareView(ep, quantized), "list of stages"),
        (lambda: ow.accuracy_table([ep], x[0]), r"unsqueeze\(0\)"),
        (lambda: ow.accuracy_table([ep], torch.cat([x, x])), r"split\(1\)"),
        (lambda: ow.repair(quantized, stock_quantizer(), x), "before prepare_pt2e"),
        (lambda: ow.runtime_layer_table(ep, stages.record, x), "is not finished"),
    ):
        with pytest.raises((TypeError, ValueError), match=fix):
            call()
    assert "swapped" in repr(ow.diagnose(quantized, ep, x))
    assert "swapped" not in repr(ow.accuracy_table([quantized]))
    assert "NotedFrame" not in repr(ow.Debugger(ep, x).hits)


def test_repair_takes_a_record_or_a_file_and_names_an_idle_quantizer(tmp_path):
    ep = torch.export.export(nn.Linear(4, 4), (x := torch.randn(2, 4),))
    torch.export.save(ep, path := tmp_path / "model.pt2")
    assert ow.repair(path, stock_quantizer(), x, target_sqnr_db=5, trusted=True).reached
    idle = ow.repair(ow.Record("mine", ep), xnnpack.XNNPACKQuantizer(), x)
    assert "set_global" in idle.summary
    with pytest.raises(TypeError, match=r"Pass its \.model"):
        ow.accuracy_table([ep, idle])


def test_an_archive_is_called_one(stages, tmp_path):
    obs = ow.Observatory(lenses=[])
    obs.collect("program", stages.program)
    record = ow.load(path := obs.save(tmp_path / "run.json"))["program"]
    for call in (
        lambda: ow.profile(record, stages.args),
        lambda: ow.runtime_layer_table(stages.float, record),
        lambda: ow.repair(record, stock_quantizer(), stages.args),
        lambda: ow.GraphView(path),
    ):
        with pytest.raises(ValueError, match="an archive"):
            call()


def test_an_edge_program_is_of_that_kind_and_a_hint_names_the_overload():
    scaled = export_function(lambda x: torch.ops.aten.mul.Scalar(x, 2.0), torch.ones(2))
    with ow.partition_reasons():
        program = lower(scaled).exported_program()
    assert {ow.Record(None, stage).kind for stage in (program, program.graph_module)} == {"edge"}
    assert "mul.Scalar, only for mul.Tensor" in ow.delegation_table(program).hint[0]


def test_one_long_step_shows_a_bar_unless_bars_are_off(monkeypatch):
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stderr", terminal)
    monkeypatch.setattr(progress, "_QUIET_SECONDS", 0.01)
    monkeypatch.setenv("TQDM_DISABLE", "1")
    with progress.progress("Lowering", "program", 1) as bar:
        assert bar.disable
    monkeypatch.delenv("TQDM_DISABLE")
    threads, deadline = set(threading.enumerate()), time.monotonic() + 30
    with progress.progress("Lowering", "program", 1) as bar:
        while "Lowering" not in terminal.getvalue() and time.monotonic() < deadline:
            time.sleep(0.01)
    assert "0/1" in terminal.getvalue()
    assert set(threading.enumerate()) <= {*threads, bar.monitor}


def test_only_known_remarks_are_dropped_and_only_while_importing(monkeypatch):
    logger, remark = logging.getLogger("torchao"), "Failed to load torchao/_C_mxfp8.so"
    monkeypatch.setattr(logger, "handlers", [logging.StreamHandler(log := io.StringIO())])
    with quiet_imports():
        logger.warning(remark)
        logger.warning("Something else")
    logger.warning(remark)
    assert log.getvalue().splitlines() == ["Something else", remark]


def test_a_fresh_process_finds_a_files_output_type_and_logs_nothing(tmp_path, monkeypatch):
    """A model of transformers returns such a type, which only its module registers."""
    (tmp_path / "own_outputs.py").write_text(
        "import dataclasses, torch\n"
        "@dataclasses.dataclass\n"
        "class Output:\n"
        "    hidden: torch.Tensor\n"
        "torch.export.register_dataclass(Output, serialized_type_name='own_outputs.Output')\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    output = importlib.import_module("own_outputs").Output
    torch.export.save(export_function(lambda x: output(x.sin()), torch.ones(2)), tmp_path / "a.pt2")
    command = [sys.executable, "-m", "observatory_widgets", "show", "a.pt2", "--trusted"]
    done = subprocess.run([*command, "--html", "a.html"], cwd=tmp_path, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")

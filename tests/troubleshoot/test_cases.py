"""The failures of tests/cases/failures.py, whose docstrings have the right answers."""

import copy
import linecache
import subprocess
import sys

import pytest
import torch

import observatory_widgets as ow
from tests.cases import failures
from tests.cases.builders import XnnpackPartitioner
from tests.cases.fixed_upstream import as_params
from tests.troubleshoot.faulty import case, on_xnnpack, rows

ANSWERS = {
    "branch_on_a_value": ("export", "data_dependent", "gate", False),
    "lstm_fixes_the_length": ("export", "dynamic_shape", "rnn", False),
    "quantizer_makes_indices_float": ("quantize", "integer_op", "pick", True),
    "embedding_is_not_fused": ("finish", "missing_out_variant", "embed", True),
    "embedding_has_a_padding_index": ("finish", "missing_out_variant", "embed", True),
    "kernel_is_missing": ("lower", "not_core_aten", "bins", True),
    "one_channel_channels_last": ("run", "raises", "stem", True),
}
FIXED = [name for name, answer in ANSWERS.items() if answer[-1]]


@pytest.mark.parametrize("name", as_params(ANSWERS))
def test_a_failure_gets_its_step_and_its_module(name):
    *_, result = case(name)
    assert rows(result) == [ANSWERS[name]]
    assert (result.ok, result.stopped_at) == (False, ANSWERS[name][0])
    statuses = result.steps.set_index("step").status
    assert statuses[result.stopped_at] == "failed"
    assert statuses["compare"] == "not reached"


@pytest.mark.parametrize(
    ("name", "code"), [("branch_on_a_value", "x.sum() > 0"), ("kernel_is_missing", "bucketize")]
)
def test_the_source_is_the_line_of_the_user(name, code):
    file, _, line = case(name)[-1].findings.source[0].rpartition(":")
    assert file == failures.__file__
    assert code in linecache.getline(file, int(line))


@pytest.mark.parametrize("name", as_params(FIXED))
def test_the_code_makes_the_program_and_the_program_is_right(name):
    model, samples, options, result = case(name)
    names = {"model": model, "inputs": samples, "partitioner": XnnpackPartitioner(), **options}
    exec(result.code, names)
    assert names["program"].buffer == result.program.buffer
    ep = torch.export.export(model, names["example"].args)
    table = ow.accuracy_table([ep, result.program], names["samples"])
    assert table.executed_on.iloc[-1] == "runtime"
    assert table.sqnr_db.iloc[-1] > (30 if options else 80)


def test_the_code_loads_the_kernels_that_a_new_process_needs(tmp_path):
    program = (
        "from tests.cases.failures import embedding_is_not_fused\n"
        "from tests.cases.builders import XnnpackPartitioner\n"
        "import observatory_widgets as ow\n"
        "model, inputs, _ = embedding_is_not_fused()\n"
        "partitioner = XnnpackPartitioner()\n"
        "result = ow.troubleshoot(model, inputs, partitioner=partitioner)\n"
        "assert 'executorch.kernels.quantized' in result.findings.advice[0]\n"
        "from tests.cases.builders import draw, int8\n"
        "portable = ow.troubleshoot(model.head, draw(4, 64), quantizer=int8())\n"
        "assert portable.findings.verified.all() and 'fusion' not in portable.code, portable\n"
        "exec(result.code)\n"
        "from tests.troubleshoot.faulty import run\n"
        "torch.testing.assert_close(run(program, inputs[0])[0], model(*inputs[0]))\n"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("name", ["branch_on_a_value", "lstm_fixes_the_length"])
def test_advice_that_was_not_tried_gives_no_program(name):
    result = case(name)[-1]
    assert (result.program, result.code, result.minimal) == (None, None, None)


@pytest.mark.parametrize(
    ("name", "ops"),
    [
        ("kernel_is_missing", ["bucketize"]),
        pytest.param(
            "quantizer_makes_indices_float", ["add", "index"], marks=pytest.mark.before("1.6")
        ),
        ("one_channel_channels_last", ["conv2d"]),
    ],
)
def test_the_minimal_program_has_only_the_failing_ops(name, ops):
    minimal = case(name)[-1].minimal
    assert [node.name for node in minimal.graph.nodes if node.op == "call_function"] == ops


def test_the_minimal_program_fails_in_the_same_way():
    *_, result = case("kernel_is_missing")
    assert rows(on_xnnpack(result.minimal), "step", "detail") == rows(result, "step", "detail")


@pytest.mark.parametrize("name", ["cache_is_copied", "embedding_stays_float"])
def test_a_model_that_works_is_ok_and_nothing_of_the_users_changes(name):
    model, samples, options = getattr(failures, name)()
    before = copy.deepcopy((model.state_dict(), samples))
    quantizer, state = repr(vars(options.get("quantizer", model))), torch.get_rng_state()
    result = on_xnnpack(model, samples, **options)
    assert (result.ok, result.stopped_at, len(result.findings)) == (True, None, 0)
    assert result.program.buffer
    assert result.minimal is None
    torch.testing.assert_close((model.state_dict(), samples), before, rtol=0, atol=0)
    assert repr(vars(options.get("quantizer", model))) == quantizer
    assert torch.equal(torch.get_rng_state(), state)

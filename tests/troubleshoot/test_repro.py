"""The script for a bug report. Each test starts Python, so `make test-flows` has them."""

import subprocess
import sys

import pytest
import torch
from torch import nn

import observatory_widgets as ow
from tests.cases.builders import Chain
from tests.troubleshoot import faulty
from tests.troubleshoot.faulty import around, case, on_xnnpack


@torch.library.custom_op("repro_test::secret", mutates_args=())
def secret(x: torch.Tensor) -> torch.Tensor:
    return x * 31337


secret.register_fake(torch.empty_like)


def test_the_script_stands_alone_and_has_no_weights(tmp_path):
    *_, result = case("one_channel_channels_last")
    text = result.save_repro(tmp_path / "repro.py").read_text()
    assert "observatory" not in text
    assert f"torch {torch.__version__}" in text
    assert "partitioner=XnnpackPartitioner()" in text
    assert "torch.tensor(" not in text and "base64" not in text  # noqa: PT018
    done = subprocess.run(
        [sys.executable, "repro.py"], cwd=tmp_path, capture_output=True, text=True
    )
    assert "Propagating input shapes failed" in done.stderr
    assert "method->execute() failed with error 0x1" in done.stderr.splitlines()[-1]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("branch_on_a_value", "if x.sum() > 0"),
        ("lstm_fixes_the_length", "LSTM"),
        pytest.param(
            "quantizer_makes_indices_float", "XNNPACKQuantizer()", marks=pytest.mark.before("1.6")
        ),
        ("embedding_has_a_padding_index", "dequantize_affine"),
        ("kernel_is_missing", "aten.bucketize"),
    ],
)
def test_each_step_has_a_script(name, text, tmp_path):
    # `save_repro` itself runs the script, and raises if that fails in another way.
    assert text in case(name)[-1].save_repro(tmp_path / "repro.py").read_text()


def test_a_lower_function_is_copied_and_a_custom_op_is_not(tmp_path):
    crash = ow.troubleshoot(*around(bend=torch.atan), lower=faulty.aborts_on_atan)
    assert "def aborts_on_atan" in crash.save_repro(tmp_path / "repro.py").read_text()
    text = on_xnnpack(*around(own=secret)).save_repro(tmp_path / "repro.py").read_text()
    assert "repro_test::secret" in text
    assert "31337" not in text


def test_data_goes_in_only_if_it_is_needed_and_asked_for(tmp_path):
    def refuses_large_weights(ep):
        if any(weight.abs().max() > 100 for weight in ep.parameters()):
            raise OverflowError("a weight is too large")
        return faulty.lower(ep)

    model, path = Chain(a=nn.Linear(3, 3), b=nn.Linear(3, 2)), tmp_path / "repro.py"
    model.b.weight[0, 0] = 4321.0
    model.a.weight[0, 0] = 87.5
    result = ow.troubleshoot(model, torch.randn(1, 3), lower=refuses_large_weights)
    assert result.findings.module.tolist() == ["b"]
    with pytest.raises(ValueError, match="include_data=True"):
        result.save_repro(path)
    assert not path.exists()
    text = result.save_repro(path, include_data=True).read_text()
    assert "4321.0" in text
    assert "87.5" not in text


def test_another_script_is_not_replaced(tmp_path):
    (path := tmp_path / "export.py").write_text("print('mine')\n")
    with pytest.raises(FileExistsError):
        case("kernel_is_missing")[-1].save_repro(path)
    assert path.read_text() == "print('mine')\n"


@pytest.mark.parametrize("function", [lambda x: x.sort().values, lambda x: torch.fft.fft(x).real])
def test_a_failure_in_the_runtime_has_a_script(function, tmp_path):
    result = on_xnnpack(*around(bad=function))
    assert "method.execute" in result.save_repro(tmp_path / "repro.py").read_text()


class Private(nn.Module):
    def __init__(self):
        super().__init__()
        self.patients, self.limit = ["patient-a"], 0

    def forward(self, x):
        return x if x.sum() > self.limit else -x


def test_a_module_that_does_not_export_gives_only_the_attributes_that_it_reads(tmp_path):
    text = on_xnnpack(*around(gate=Private())).save_repro(tmp_path / "repro.py").read_text()
    assert "limit=0" in text
    assert "patient" not in text

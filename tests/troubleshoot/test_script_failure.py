"""A captured script that fails in a step gets the layer and the line."""

import subprocess
import sys

import pytest
import torch
from executorch.exir import to_edge

import observatory_widgets as ow
from tests.cases import failures
from tests.cases.builders import XnnpackPartitioner, lower, pt2e
from tests.troubleshoot.faulty import around, run


def script(model, samples, options):
    ep = torch.export.export(model, samples[0], dynamic_shapes=options.get("dynamic_shapes"))
    if "quantizer" in options:
        ep = pt2e(ep, samples, options["quantizer"])
    run(lower(ep).to_executorch(), samples[0])


def no_kernel():
    return *around(order=lambda x: x.sort().values), {}


def size_is_fixed():
    shapes = ({0: torch.export.Dim("batch")},)
    return *around(flat=lambda x: x.reshape(2, 4, 8)), {"dynamic_shapes": shapes}


@pytest.mark.parametrize(
    ("make", "title", "code"),
    [
        (failures.branch_on_a_value, "export step failed at gate", "x.sum() > 0"),
        (size_is_fixed, "export step failed at flat", "x.reshape(2, 4, 8)"),
        pytest.param(
            failures.quantizer_makes_indices_float,
            "quantize step failed at pick (add)",
            "self.function(x)",
            marks=pytest.mark.before("1.6"),
        ),
        (failures.kernel_is_missing, "lower step failed at bins (bucketize)", "bucketize"),
        (failures.embedding_is_not_fused, "finish step failed at embed", "layer(x)"),
        (no_kernel, "load step failed at order (sort)", "self.function(x)"),
        (failures.one_channel_channels_last, "run step failed at stem", "layer(x)"),
    ],
)
def test_the_report_and_the_console_name_the_layer(make, title, code, capsys, tmp_path):
    obs = ow.Observatory(lenses=["graph"])
    with pytest.raises(Exception), obs.capture():  # noqa: B017, PT011  Each step has its own type.
        script(*make())
    (line,) = (line for line in capsys.readouterr().err.splitlines() if "observatory:" in line)
    assert title in line
    assert code in line
    assert title in obs.to_json(tmp_path / "report.json").read_text()


def test_a_script_that_lowers_in_two_calls_gets_the_layer_too(capsys):
    model, samples, _ = no_kernel()
    ep = torch.export.export(model, samples[0])
    with pytest.raises(RuntimeError), ow.Observatory(lenses=["graph"]).capture():
        run(to_edge(ep).to_backend(XnnpackPartitioner()).to_executorch(), samples[0])
    assert "load step failed at order" in capsys.readouterr().err


def test_an_error_outside_the_pipeline_names_no_layer(capsys):
    obs = ow.Observatory(lenses=["graph"])
    with pytest.raises(KeyError), obs.capture():
        raise KeyError("path")
    assert "observatory:" not in capsys.readouterr().err


def test_the_command_names_the_layer_on_the_console_and_in_the_report(tmp_path):
    (tmp_path / "export.py").write_text(
        "import torch\n"
        "class Gate(torch.nn.Module):\n"
        "    def forward(self, x):\n"
        "        return x if x.sum() > 0 else -x\n"
        "torch.export.export(torch.nn.Sequential(Gate()), (torch.ones(2),))\n"
    )
    command = [sys.executable, "-m", "observatory_widgets", "run", "--json", "r.json", "export.py"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1
    assert "observatory: The export step failed at 0: export.py:4: return x if" in done.stderr
    assert "export.py:4" in (tmp_path / "r.json").read_text()

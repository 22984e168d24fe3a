"""NXP's and MLX's own helpers export, quantize and lower, and capture follows them."""

import importlib
import runpy
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import executorch.backends
import pytest
import torch
from torch import nn

import observatory_widgets as ow
from tests import oracle

pytestmark = pytest.mark.since("1.5.1")


@pytest.fixture
def neutron_sdk(monkeypatch):
    """A stand-in for NXP's SDK, which is not on PyPI. It names a target and compiles nothing."""
    target = SimpleNamespace(
        name="imxrt700", subsystem=False, hwVersion=2, numUnits=4, numPipes=1, numMacs=8
    )
    sdk = SimpleNamespace(
        neutron_converter=SimpleNamespace(getNeutronTarget=lambda _: target),
        neutron_library_utils=SimpleNamespace(isNeutronTarget=lambda _: True),
    )
    monkeypatch.setitem(sys.modules, "eiq_neutron_sdk", sdk)
    from executorch.backends.nxp import nxp_backend

    compiled = nxp_backend.PreprocessResult(processed_bytes=b"not compiled")
    monkeypatch.setattr(nxp_backend.NeutronBackend, "preprocess", lambda *_: compiled)


@pytest.mark.parametrize("qat", [False, True])
def test_nxp(neutron_sdk, qat):
    import executorch.extension.pybindings.portable_lib  # NXP's example loads these kernels too.
    import executorch.kernels.quantized  # noqa: F401
    from executorch.backends.nxp.tests.executorch_pipeline import to_quantized_edge_program

    torch.manual_seed(0)
    model, x = nn.Sequential(nn.Linear(32, 16), nn.ReLU()), torch.randn(4, 32)
    with ow.Observatory(x, lenses=["accuracy"]).capture() as obs:
        to_quantized_edge_program(
            model, (4, 32), get_calibration_inputs_fn=lambda _: [(x,)], use_qat=qat
        ).to_executorch()
    assert not obs._run.errors
    final, converted = obs["final program"], obs["re-exported"].artifact.module()
    assert final.reference is obs["quantized"].reference is obs["trained" if qat else "exported"]
    assert "NeutronBackend" in {node.backend for node in final.graph}
    expected = oracle.sqnr([model(x).detach()], [converted(x).detach()])
    assert final.data["accuracy"]["sqnr_db"] == pytest.approx(expected, abs=0.01)
    assert final.data["accuracy"]["executed_on"] == "simulation"


@pytest.fixture
def mlx_backend(tmp_path, monkeypatch):
    """The Linux wheel lacks MLX's generated files, so its own generator makes them in a copy."""
    installed = Path(next(iter(executorch.backends.__path__)), "mlx")
    if (installed / "serialization/mlx_graph_schema.py").exists():
        return
    folder = shutil.copytree(installed, tmp_path / "mlx") / "serialization"
    (tmp_path / "mlx/runtime").mkdir(exist_ok=True)
    for template in ("MLXLoader.h.tmpl", "MLXLoader.cpp.tmpl"):  # Only the C++ loader needs them.
        (folder / template).touch()
    flatc = Path(sys.executable).with_name("flatc")
    monkeypatch.setattr(sys, "argv", ["generate.py", "--flatc", str(flatc)])
    runpy.run_path(str(folder / "generate.py"), run_name="__main__")
    monkeypatch.setattr(executorch.backends, "__path__", [str(tmp_path), str(installed.parent)])


def test_mlx(mlx_backend, tmp_path):
    import transformers
    from executorch.extension.llm.export.quantize import quantize_model_

    torch.manual_seed(0)
    sizes = {"vocab_size": 96, "hidden_size": 64, "intermediate_size": 64}
    config = transformers.LlamaConfig(
        num_hidden_layers=1, num_attention_heads=2, tie_word_embeddings=True, **sizes
    )
    model = transformers.LlamaForCausalLM(config).eval()
    model.save_pretrained(tmp_path / "model")
    example = importlib.import_module("executorch.backends.mlx.examples.llm.export_llm_hf")
    with ow.Observatory(lenses=["accuracy"]).capture() as obs:
        example.export_llama_hf(
            model_id=str(tmp_path / "model"),
            revision=None,
            output_path=str(tmp_path / "model.pte"),
            dtype="fp32",
            qlinear="4w",
            qembedding="8w",
            use_custom_sdpa=True,
        )
    assert not obs._run.errors
    final, exported = obs["final program"], obs["exported"].artifact
    assert final.reference is obs["float"]
    assert "MLXBackend" in {node.backend for node in final.graph}
    tokens = exported.example_inputs[1]["input_ids"]
    want = model(tokens).logits.detach()
    quantize_model_(model, qlinear_config="4w", qembedding_config="8w", tie_word_embeddings=True)
    got = model(tokens).logits.detach()
    assert final.data["accuracy"]["sqnr_db"] == pytest.approx(oracle.sqnr([want], [got]), abs=0.01)

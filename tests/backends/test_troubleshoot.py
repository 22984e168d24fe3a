"""`troubleshoot` with Arm's and Qualcomm's quantizers and partitioners."""

import pytest
from torch import nn

import observatory_widgets as ow
from tests.backends import qualcomm_flow
from tests.cases.builders import Chain, draw
from tests.troubleshoot.faulty import Call, rows


def convnet(**middle):
    layers = {name: Call(function) for name, function in middle.items()}
    model = Chain(stem=nn.Conv2d(3, 8, 3), act=nn.ReLU(), **layers, head=nn.Conv2d(8, 4, 1))
    return model, draw(1, 3, 8, 8, count=2)


def arm(spec):
    from tests.backends import arm_flow

    kind = (
        arm_flow.EthosUQuantizer
        if spec.__class__ is arm_flow.EthosUCompileSpec
        else arm_flow.TOSAQuantizer
    )
    quantizer = kind(spec).set_global(arm_flow.get_symmetric_quantization_config())
    return {"quantizer": quantizer, "partitioner": arm_flow.partitioner(spec)}


def tosa():
    from tests.backends.arm_flow import TosaCompileSpec

    return arm(TosaCompileSpec("TOSA-1.0+INT"))


def to_qnn(ep):
    return qualcomm_flow.lower(ep.module(), ep.example_inputs[0])


@pytest.mark.needs("arm")
def test_tosa_is_checked_on_the_reference_model():
    import executorch.kernels.quantized  # noqa: F401

    result = ow.troubleshoot(*convnet(), **tosa())
    assert result.ok, result
    assert result.findings.attrs["executed_on"] == "simulator"


@pytest.mark.needs("arm")
def test_an_op_that_tosa_and_the_runtime_both_lack_is_named():
    result = ow.troubleshoot(*convnet(top=lambda x: x.cummax(1).values), **tosa())
    assert rows(result)[0] == ("lower", "not_core_aten", "top", False)


@pytest.mark.needs("arm")
def test_ethos_u_is_checked_until_it_would_load():
    import executorch.kernels.quantized  # noqa: F401

    from tests.backends.arm_flow import EthosUCompileSpec

    result = ow.troubleshoot(*convnet(), **arm(EthosUCompileSpec("ethos-u55-128")))
    assert (result.ok, result.stopped_at, len(result.findings)) == (False, "load", 0), result
    assert "Ethos-U NPU" in repr(result)


@pytest.mark.needs("qualcomm")
def test_qualcomm_is_checked_on_its_simulator():
    result = ow.troubleshoot(*convnet(), quantizer=qualcomm_flow.quantizer(), lower=to_qnn)
    assert result.ok, result
    assert result.findings.attrs["executed_on"] == "simulator"
    assert result.program.buffer


@pytest.mark.needs("qualcomm")
def test_an_op_that_breaks_the_qualcomm_partitioner_is_named_and_kept_out():
    model, samples = convnet(edge=lambda x: nn.functional.pad(x, (1, 1, 1, 1), mode="replicate"))
    result = ow.troubleshoot(model, samples, quantizer=qualcomm_flow.quantizer(), lower=to_qnn)
    assert rows(result) == [("lower", "raises", "edge", True)], result

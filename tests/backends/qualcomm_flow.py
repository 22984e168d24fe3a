"""Qualcomm's flow on small models, and a reading of its dump that uses none of our code."""

import numpy as np
import torch
from torch import nn
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e


class Cube(nn.Module):
    """Channels, height and width are all 8, so no shape tells one layout from another.

    With tanh left out, the product lies in a partition that has no convolution. The pass over the
    whole model marks it as channels last, and QNN then gets it channels first.
    """

    def __init__(self):
        super().__init__()
        self.first, self.second = nn.Conv2d(8, 8, 3, padding=1), nn.Conv2d(8, 8, 3, padding=1)
        self.norm, self.linear, self.last = nn.BatchNorm2d(8), nn.Linear(8, 8), nn.LayerNorm(8)

    def forward(self, x):
        x = self.norm(self.first(x)).relu()
        x = nn.functional.max_pool2d(self.second(x) + x, 3, 1, 1)
        x = x.tanh() * x
        low, high = self.last(self.linear(x.flatten(2).transpose(1, 2))).split(32, 1)
        return (low - high).softmax(-1)


def cube():
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(0)
        return Cube().eval(), [(torch.randn(1, 8, 8, 8),) for _ in range(3)]


def quantizer():
    from executorch.backends.qualcomm.quantizer.quantizer import QnnQuantizer, QuantDtype

    found = QnnQuantizer()
    found.set_default_quant_config(
        QuantDtype.use_8a8w, is_conv_per_channel=True, is_linear_per_channel=True
    )
    return found


def quantize(ep, samples):
    prepared = prepare_pt2e(ep.module(), quantizer())
    for sample in samples:
        prepared(*sample)
    return convert_pt2e(prepared)


def lower(module, sample, skip=(), fp16=False, generate_etrecord=False, **options):
    from executorch.backends.qualcomm.serialization.qc_schema import QcomChipset
    from executorch.backends.qualcomm.utils import utils as qnn

    htp = qnn.generate_htp_compiler_spec(use_fp16=fp16)
    specs = qnn.generate_qnn_executorch_compiler_spec(QcomChipset.SM8650, htp, **options)
    return qnn.to_edge_transform_and_lower_to_qnn(
        module, sample, specs, skip_node_op_set=set(skip), generate_etrecord=generate_etrecord
    )


def run(data, sample, folder):
    """Run a .pte here. Return its output, its dumped tensors by name, and the two files."""
    from executorch.devtools.etdump.serialize import deserialize_from_etdump_flatcc
    from executorch.runtime import Runtime

    program = Runtime.get().load_program(data, enable_etdump=True, debug_buffer_size=1 << 24)
    output = program.load_method("forward").execute(sample)[0].clone()
    files = folder / "run.etdump", folder / "run.bin"
    program.write_etdump_result_to_file(*map(str, files))
    raw, tensors = files[1].read_bytes(), {}
    for block in deserialize_from_etdump_flatcc(files[0].read_bytes()).run_data:
        for event in (each.debug_event for each in block.events if each.debug_event):
            entry = event.debug_entry.tensor
            kind = {"BYTE": np.uint8, "UINT16": np.uint16}.get(entry.scalar_type.name)
            if event.delegate_debug_id_str and kind:
                flat = np.frombuffer(raw, kind, int(np.prod(entry.sizes)), entry.offset)
                tensors[event.delegate_debug_id_str] = flat.reshape(entry.sizes)
    return output, tensors, files


def decoded(integers, converted, name, *, nhwc):
    """Dequantize with the quantizer after a node of the converted module."""
    (node,) = (node for node in converted.graph.nodes if node.name == name)
    _, scale, zero, *_ = next(iter(node.users)).args
    real = (integers.astype(np.float64) - zero) * scale
    return real.transpose(0, 3, 1, 2) if nhwc else real


def float_values(ep, sample):
    """Every node's value in the float model, by name."""
    values = {}

    class Recorder(torch.fx.Interpreter):
        def run_node(self, node):
            values[node.name] = value = super().run_node(node)
            return value

    with torch.no_grad():
        Recorder(ep.module()).run(*sample)
    return values


def sqnr(reference, other):
    reference = np.asarray(reference.detach(), np.float64)
    noise = np.asarray(other, np.float64).reshape(reference.shape) - reference
    return 10 * np.log10((reference**2).sum() / (noise**2).sum())

"""Small programs for the tests of views, each made once."""

from functools import cache

import torch
from executorch.backends.xnnpack.partition.xnnpack_partitioner import XnnpackPartitioner
from executorch.backends.xnnpack.quantizer import xnnpack_quantizer as xnnpack
from executorch.exir import to_edge_transform_and_lower
from torchao.quantization.pt2e.quantize_pt2e import convert_pt2e, prepare_pt2e

from observatory_widgets import Record
from tests.cases import models


@cache
def exported(name: str) -> Record:
    """A model of `models.py`, in float."""
    module, args, extra = getattr(models, name)()
    return Record(name, torch.export.export(module, args, **extra))


@cache
def conv_stages() -> tuple[list[Record], tuple]:
    """`conv_bn_folded` in float, in int8 and lowered, and its input."""
    module, args, _ = models.conv_bn_folded()
    program = torch.export.export(module, args)
    config = xnnpack.get_symmetric_quantization_config(is_per_channel=True)
    prepared = prepare_pt2e(program.module(), xnnpack.XNNPACKQuantizer().set_global(config))
    prepared(*args)
    int8 = torch.export.export(convert_pt2e(prepared), args)
    lowered = to_edge_transform_and_lower(int8, partitioner=[XnnpackPartitioner()])
    return [Record("float", program), Record("int8", int8), Record("lowered", lowered)], args


def op_in(record: Record, module: str) -> str:
    """The id of the last op of a module."""
    return [node.id for node in record.graph if node.kind == "op" and node.module == module][-1]

"""Small programs for the tests of views, each made once."""

from functools import cache

import torch

from observatory_widgets import Record
from tests.cases import models
from tests.cases.pipeline import Pipeline


@cache
def exported(name: str) -> Record:
    """A model of `models.py`, in float."""
    module, args, extra = getattr(models, name)()
    return Record(name, torch.export.export(module, args, **extra))


@cache
def conv_stages() -> tuple[list[Record], tuple]:
    """`conv_bn_folded` in float, in int8 and lowered, and its input."""
    stages = Pipeline(*models.conv_bn_folded())
    named = {"float": stages.float, "int8": stages.quantized, "lowered": stages.lowered}
    return [Record(name, stage) for name, stage in named.items()], stages.args


def op_in(record: Record, module: str) -> str:
    """The id of the last op of a module."""
    return [node.id for node in record.graph if node.kind == "op" and node.module == module][-1]

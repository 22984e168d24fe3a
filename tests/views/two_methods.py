"""A program with two methods, before and after a change."""

from functools import cache

import torch

from tests.cases.pipeline import edge, export_function


@cache
def programs():
    x = torch.ones(2, 3)
    decode = export_function(lambda x: x.sin().cos(), x)
    return [
        edge({"encode": export_function(encode, x), "decode": decode})
        for encode in (lambda x: x.relu().neg(), lambda x: x.relu().neg().exp())
    ]

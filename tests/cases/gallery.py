"""One of every display, on small models, for the tests that run in each notebook and browser."""

import functools

import ipywidgets
import torch

import observatory_widgets as ow
from tests.cases import costs, diagnoses
from tests.troubleshoot import faulty

NAMES = (
    "graph", "compare", "table", "box", "size", "size_table", "memory", "timeline", "tensor",
    "debugger", "run", "diagnosis", "costs", "repair", "troubleshooting",
)  # fmt: skip


@functools.cache
def displays():
    """Return what a user would put at the end of a cell, by the names in `NAMES`."""
    torch.manual_seed(0)
    reference, quantized, program, samples = costs.float_table()
    layers = ow.layer_table(reference, quantized, samples)
    boxed = ow.GraphView(reference, height=240)
    observatory = ow.Observatory(lenses=["graph", "metadata"])
    observatory.collect("float", reference)
    return {
        "graph": ow.GraphView(reference, height=240),
        "compare": ow.CompareView([reference, quantized], samples, height=300),
        "table": ow.TableView(layers),
        "box": ipywidgets.VBox([boxed, ow.TableView(layers, boxed)]),
        "size": ow.SizeView(program, height=240),
        "size_table": ow.size_table(program),
        "memory": ow.MemoryView(program, height=240),
        "timeline": ow.TimelineView(ow.profile(program, samples, runs=2), height=240),
        "tensor": ow.TensorView(torch.arange(12.0).view(3, 4)),
        "debugger": ow.Debugger(reference, samples),
        "run": observatory,
        "diagnosis": diagnoses.diagnosed(diagnoses.outlier),
        "costs": ow.diagnose(reference, program, samples, rebuild=False),
        "repair": diagnoses.repaired(),
        "troubleshooting": faulty.on_xnnpack(*faulty.around(top=lambda x: x.cummax(1).values)),
    }


def generation():
    torch.manual_seed(0)
    model = torch.nn.Sequential(torch.nn.Embedding(20, 8), torch.nn.Linear(8, 20)).eval()
    return ow.GenerationView({"float": model}, torch.tensor([1, 2]), max_new_tokens=3)

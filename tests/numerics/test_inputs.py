import weakref

import numpy as np
import pytest
import torch

import observatory_widgets as ow
from tests.cases import models
from tests.cases.pipeline import Pipeline, edge, export_function
from tests.cases.records import exported

X = torch.ones(2, 3)


@pytest.fixture(params=["accuracy_table", "layer_table"])
def measure(request):
    if request.param == "layer_table":
        return ow.layer_table
    return lambda first, second, inputs=None: ow.accuracy_table([first, second], inputs)


@pytest.fixture(scope="module")
def adder():
    class Adder(torch.nn.Module):
        def forward(self, x, y):
            return x - y

    return torch.export.export(Adder(), (X, X * 2))


@pytest.mark.parametrize(
    ("inputs", "count"),
    [
        ((X, X), 1),
        ({"y": X, "x": X}, 1),
        (ow.Sample((X,), {"y": X}), 1),
        ([(X, X), [X, X], {"x": X, "y": X}, [X, X, torch.tensor([0, 1])]], 4),
    ],
)
def test_one_sample_or_many(measure, adder, inputs, count):
    table = measure(adder, edge(adder), inputs)
    assert (table.attrs["samples"], table.attrs["notes"]) == (count, [])
    assert (table.sqnr_db == 100).all()


def test_example_inputs_are_the_default_and_the_result_says_so(measure, adder):
    assert "example inputs of 'float' were used" in repr(measure(adder, adder))
    with pytest.raises(ValueError, match="has no example inputs"):
        measure(torch.fx.symbolic_trace(torch.nn.ReLU()), adder)


@pytest.mark.parametrize(
    ("inputs", "error", "message"),
    [
        ([(X, X), (X, X.T)], ValueError, r"Sample 1 .* y has shape \(3, 2\), but must .* \(2, 3\)"),
        ((X, X[:1]), ValueError, r"Sample 0 .* y has shape \(1, 3\)"),
        ([X, X], ValueError, "Sample 0 .* 1 of 2 arguments, and lacks y"),
        ((X, X, X), ValueError, "Sample 0 .* 3 arguments, and the stage takes 2"),
        ({"x": X, "z": X}, ValueError, "Sample 0 .* 'z' is unknown"),
        (ow.Sample((X, X), {"x": X}), ValueError, "'x' is given twice"),
        ((X, 1.5), TypeError, "Sample 0 .* y must be a tensor or a NumPy array, not float"),
        ((X, X.long()), TypeError, "Sample 0 .* y has dtype int64, but must be float32"),
        ([(X, X), "a cat"], TypeError, "Sample 1 is of type str"),
        (np.ones((2, 3)), ValueError, "Sample 0 .* 1 of 2 arguments"),
        (3, TypeError, "Sample 0 is of type int"),
        ([], ValueError, "inputs are empty"),
    ],
)
def test_bad_inputs_name_the_sample_and_the_cause(measure, adder, inputs, error, message):
    with pytest.raises(error, match=message):
        measure(adder, adder, inputs)


def test_nested_and_constant_inputs(measure):
    stages = Pipeline(*models.awkward_inputs())
    keywords = dict(reversed(stages.extra["kwargs"].items()))
    for candidate in (stages.float.module(), edge(stages.float)):
        table = measure(stages.float, candidate, ow.Sample(stages.args, keywords))
        assert (table.sqnr_db == 100).all()
    with pytest.raises(ValueError, match="repeat is 4, but export fixed it at 3"):
        measure(stages.float, stages.float, ow.Sample((*stages.args[:2], 4), keywords))
    with pytest.raises(ValueError, match="items must have the structure"):
        measure(stages.float, stages.float, ow.Sample((X, None, 3), keywords))


def test_dynamic_sizes_are_checked(measure):
    record = exported("dynamic_batch")
    assert (
        measure(record, record, [torch.ones(2, 16, 8), torch.ones(8, 1, 8)]).attrs["samples"] == 2
    )
    with pytest.raises(ValueError, match=r"Sample 0 .* with batch from 2 to 8"):
        measure(record, record, torch.ones(9, 2, 8))


def test_stages_with_other_inputs_or_outputs_are_refused(adder):
    for other, message in [
        (export_function(torch.neg, X), "Sample 0 .* takes 1 inputs where 'float' takes 2"),
        (export_function(torch.sub, X.T, X.T * 2), r"Sample 0 .* 'float #2'.* one model, "),
        (export_function(lambda x, y: (x, y), X, X * 2), "sample 0, .* has 2 outputs"),
        (export_function(lambda x, y: (x - y)[:1], X, X * 2), r"sample 0, .* the shape \(1, 3\)"),
    ]:
        with pytest.raises(ValueError, match=message):
            ow.accuracy_table([adder, other])


def test_samples_are_dropped_as_they_stream(measure, adder):
    seen = []

    def stream():
        for _ in range(20):
            assert sum(ref() is not None for ref in seen) <= 2
            x = torch.ones(2, 3)
            seen.append(weakref.ref(x))
            yield x, x

    assert measure(adder, adder, stream()).attrs["samples"] == 20

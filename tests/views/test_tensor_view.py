"""TensorView's numbers, against numpy's and torch's."""

import base64
import io
import json
import tracemalloc

import numpy as np
import pytest
import torch
from PIL import Image

import observatory_widgets as ow
from observatory_widgets._views.tensor.slices import INFINITE, NAN, NEUTRAL
from tests.cases import models


def ask(view, **request):
    replies = []
    view.send = replies.append
    view._handle_custom_msg(request | {"ticket": 1}, [])
    return replies[0]


def tiles(view):
    heat = view._tensor["heat"]
    return np.frombuffer(base64.b64decode(heat["shades"]), np.uint8).reshape(heat["shape"])


def sent(view):
    return json.dumps([view._tensor, view._cells], allow_nan=False)


@pytest.mark.parametrize("shape", [(3, 70_001), (300, 7, 101), (150_000,)])
def test_statistics_and_histogram_equal_numpys_across_pieces(shape):
    array = np.random.default_rng(0).normal(1e4, 3e3, shape).astype(np.float32)
    array.flat[[5, 99_999, 100_000, 100_001, 140_000]] = [0, np.nan, np.inf, np.inf, -np.inf]
    array = array.T  # Not contiguous.
    view = ow.TensorView(array, slice="[::-2]")
    for row, key, part in (("tensor", "whole", array), ("slice", "part", array[::-2])):
        finite = part[np.isfinite(part)].astype(np.float64)
        expected = {"size": part.size, "min": finite.min(), "max": finite.max()}
        expected |= {"mean": finite.mean(), "std": finite.std(ddof=1), "nan": np.isnan(part).sum()}
        expected |= {"posinf": (part == np.inf).sum(), "neginf": (part == -np.inf).sum()}
        expected |= {"zeros": (part == 0).sum(), "negative": (part < 0).sum()}
        expected |= {"positive": (part > 0).sum()}
        assert view.statistics.loc[row].to_dict() == pytest.approx(expected, rel=1e-11)
        assert view._tensor[key]["bins"] == np.histogram(finite, 64)[0].tolist()
        assert array[tuple(view._tensor[key]["places"]["max"])] == finite.max()
    assert np.isnan(array[tuple(view._tensor["whole"]["places"]["nan"])])


def test_the_first_slice_is_the_plane_of_the_first_nan():
    array = np.zeros((2, 3, 4, 5, 1))
    assert ow.TensorView(array).slice == "[0, 0, :, :, 0]"
    array[1, 2, 3, 4] = np.nan
    assert ow.TensorView(array).slice == "[1, 2, :, :, 0]"


def odd_tensors():
    model, args, _ = models.odd_dtypes()
    x = args[0]
    more = [x.half(), x.to(torch.float8_e4m3fn), (x * 40).to(torch.int8), x.to_sparse()]
    return [
        *model(x),
        *more,
        torch.fft.rfft(x).conj(),
        x.clone().requires_grad_(),
        x.sum().bfloat16(),
    ]


@pytest.mark.parametrize("index", range(12))
def test_every_dtype_is_shown_pictured_and_saved(index, tmp_path):
    tensor = odd_tensors()[index]
    view = ow.TensorView(tensor, slice="")
    expected = np.array(tensor.to_dense().tolist()).reshape(tensor.shape)
    np.testing.assert_array_equal(view.values, expected)
    np.testing.assert_array_equal(np.load(view.save(tmp_path / "t.npy")), expected)
    assert view._tensor["dtype"] == str(tensor.dtype).removeprefix("torch.")
    assert sent(view)
    if expected.size:
        numbers = np.abs(expected) if tensor.is_complex() else expected
        assert view.statistics["max"]["tensor"] == pytest.approx(float(numbers.max()))
        texts = [{"True": "1", "False": "0"}.get(text, text) for text in view._cells["exact"]]
        assert list(map(complex, texts)) == pytest.approx(expected.ravel() * 1, rel=1e-3)
    if index < 5:
        png = base64.b64decode(view._repr_mimebundle_()[0]["image/png"])
        assert Image.open(io.BytesIO(png)).width == 860


@pytest.mark.parametrize(("base", "dtype"), [(2**60, "i8"), (-(2**63), ">i8"), (2**64 - 4, "u8")])
def test_integers_past_a_doubles_reach_stay_exact(base, dtype):
    numbers = [base + 1, base + 3, base]
    array = np.array(numbers, dtype)
    view = ow.TensorView(array, against=array[::-1])
    assert view.values.tolist() == [1, 0, -1]
    view.against = None
    assert view._cells["brief"] == view._cells["exact"] == list(map(str, numbers))
    assert view._tensor["whole"]["figures"]["max"] == [str(base + 3)] * 2
    assert view._tensor["whole"]["bins"] == [1, 1, 0, 1]
    assert int(view.statistics["max"]["tensor"]) == base + 3
    assert view.statistics["std"]["tensor"] == pytest.approx(np.std([1, 3, 0], ddof=1))
    assert len(set(tiles(view).flat)) == 3


@pytest.mark.parametrize("size", [1.5e308, 5e-324])
def test_the_ends_of_float64_neither_overflow_nor_vanish(size):
    view = ow.TensorView(np.array([-size, size, size, -size]))
    assert view.statistics.loc["tensor", ["mean", "std"]].tolist() == [0, size * (4 / 3) ** 0.5]
    assert tiles(view).tolist() == [[0, 250, 250, 0]]
    assert sent(view)


@pytest.mark.filterwarnings("ignore:torch.quantize_per_tensor")
def test_a_quantized_tensor_is_raw_or_dequantized():
    x, scales = torch.randn(3, 4, generator=torch.Generator().manual_seed(0)), [0.1, 0.02, 0.3]
    held = torch.quantize_per_channel(
        x, torch.tensor(scales), torch.tensor([1, 0, -9]), 0, torch.qint8
    )
    described = ow.TensorView(held.int_repr(), scale=scales, zero_point=[1, 0, -9], axis=0)
    for view in (ow.TensorView(held), described):
        np.testing.assert_allclose(view.values, held.dequantize(), rtol=1e-6)
        view.dequantized = False
        np.testing.assert_array_equal(view.values, held.int_repr())
    blocks = ow.TensorView(np.ones((2, 4), np.int8), scale=[[1, 2], [3, 4]])
    assert blocks.values.tolist() == [[1, 1, 2, 2], [3, 3, 4, 4]]

    # Codes minus real numbers would mean nothing.
    compared = ow.TensorView(held, against={"float": x})
    compared.dequantized = False
    assert compared.dequantized
    np.testing.assert_allclose(compared.values, held.dequantize() - x, atol=1e-6)


def test_a_difference_counts_what_isclose_rejects():
    rng = np.random.default_rng(0)
    theirs = rng.normal(size=(40, 50))
    ours = theirs + rng.normal(size=theirs.shape) * 0.05
    ours[0, :5], theirs[0, :5] = (
        [np.nan, np.inf, 1, np.nan, np.inf],
        [np.nan, np.inf, np.inf, 1, -np.inf],
    )
    view = ow.TensorView(ours, against=theirs, slice="[:9]")
    for view.atol, view.rtol in ((0, 0), (0.05, 0), (0.01, 0.1)):
        apart = ~np.isclose(ours, theirs, view.rtol, view.atol, equal_nan=True)
        assert view.statistics.differing.tolist() == [apart.sum(), apart[:9].sum()]
        assert view._cells["within"] == (~apart[:9, :24]).ravel().tolist()
        assert (tiles(view)[~apart[:9]] == NEUTRAL).all()
    np.testing.assert_array_equal(view.values[1:], ours[1:9] - theirs[1:9])


@pytest.mark.parametrize("shape", [(1000, 333), (2, 200_001)])
def test_a_tile_shows_its_extreme_so_that_one_odd_value_is_seen(shape):
    array = np.zeros(shape, np.float32)
    rows, columns = shape
    odd = {
        (0, 0): -4,
        (1, columns // 2): np.nan,
        (rows - 1, 99): -np.inf,
        (rows - 1, columns - 1): 2,
    }
    for place, value in odd.items():
        array[place] = value
    view = ow.TensorView(array)
    down, across = view._tensor["heat"]["steps"]
    expected = np.full_like(tiles(view), NEUTRAL)
    for (row, column), shade in zip(odd, (0, NAN, INFINITE, 188), strict=True):
        expected[row // down, column // across] = shade
    np.testing.assert_array_equal(tiles(view), expected)


def test_a_large_tensor_is_neither_copied_nor_sent(tmp_path):
    tensor = torch.zeros(16, 1024, 1024, dtype=torch.bfloat16)  # 32 MB
    tensor[-1, -1, -1] = 7
    tracemalloc.start()
    view = ow.TensorView(tensor.mT, slice="[-1]")
    ask(view, do="scroll", row=10**9, column=10**9)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 6e6
    assert len(sent(view)) < 80_000
    assert (view._cells["starts"][-1][:2], view._cells["across"][-1]) == ([15, 1023], 1023)
    assert view._cells["exact"][-1] == "7"


def test_the_browser_gets_errors_as_words_and_cannot_overwrite_a_file(tmp_path):
    view, path = ow.TensorView(np.arange(12).reshape(3, 4)), str(tmp_path / "t.npy")
    assert "axis 0, which has size 3" in ask(view, do="choose", changes={"slice": "[3]"})["error"]
    assert view.slice == "[:, :]"
    ask(view, do="choose", changes={"slice": "[1, None, ::-2]"})
    assert ask(view, do="save", path=path, sliced=True)["said"].startswith("Saved")
    assert "already" in ask(view, do="save", path=path, sliced=False)["error"]
    assert np.load(path).tolist() == [[7, 5]]
    assert "Cannot write" in ask(view, do="save", path=f"{path}/t.npy", sliced=False)["error"]
    view.close()
    with pytest.raises(ValueError, match="closed"):
        view.save(path)


@pytest.mark.parametrize(
    ("tensor", "options", "words"),
    [
        ("text", {}, "Expected a tensor"),
        ([[1], [2, 3]], {}, "not one tensor"),
        (torch.empty(2, device="meta"), {}, "no values"),
        ([1.0], {"scale": 2}, "integers"),
        ([1], {"zero_point": 2}, "scale="),
        ([[1, 2, 3]], {"scale": [1, 2], "axis": 1}, "does not fit"),
        ([1], {"scale": 1, "axis": 3}, "no axis 3"),
        ([1], {"against": [1, 2]}, r"its shape is \[2\]"),
        ([1], {"atol": -1}, "atol must be"),
        ([1], {"slice": 0}, "A slice is text"),
    ],
)
def test_bad_input_is_named(tensor, options, words):
    with pytest.raises((TypeError, ValueError), match=words):
        ow.TensorView(tensor, **options)


@pytest.mark.parametrize("count", [1, 2, 7])
@pytest.mark.filterwarnings("ignore:std.*degrees of freedom")
def test_the_standard_deviation_is_torchs(count):
    tensor = torch.arange(count, dtype=torch.float64) ** 2
    found = ow.TensorView(tensor).statistics["std"]["tensor"]
    assert found == pytest.approx(tensor.std().item(), nan_ok=True)


@pytest.mark.parametrize(
    ("dtype", "number"),
    [
        (torch.float16, 65504),
        (torch.float16, -32768),
        (torch.bfloat16, 99840),
        (torch.bfloat16, 2**33),
        (torch.float8_e5m2, 57344),
        (torch.float32, 2**31),
    ],
)
def test_a_whole_number_keeps_its_digits(dtype, number):
    view = ow.TensorView(torch.tensor([number]).to(dtype))
    whole, text = view._tensor["whole"], str(number)
    assert view._cells["exact"] == [text]
    assert [whole["figures"][name][1] for name in ("min", "max", "mean")] == [text] * 3
    if abs(number) < 1e7:
        assert {*view._cells["brief"], *whole["ends"], whole["figures"]["max"][0]} == {text}

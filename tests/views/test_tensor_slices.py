"""Typed slices, against numpy's own indexing."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from observatory_widgets._core.tensors.lazy_array import LazyArray
from observatory_widgets._views.tensor.slices import SliceGrid, parse_slice

quick = settings(max_examples=200, derandomize=True, deadline=None, database=None)
ends = st.none() | st.integers(-7, 7)
entries = st.integers(-5, 5) | st.builds(slice, ends, ends, ends) | st.sampled_from([..., None])


def typed(entry, gap):
    if isinstance(entry, slice):
        parts = [entry.start, entry.stop] + [entry.step] * (entry.step is not None)
        return f"{gap}:{gap}".join("" if part is None else str(part) for part in parts)
    return "..." if entry is ... else str(entry)


@quick
@given(
    arrays.array_shapes(min_dims=0, max_dims=4, min_side=0, max_side=5),
    st.lists(entries, max_size=4),
    st.sampled_from(["", " "]),
    st.sampled_from(["[{}]", "{}", " [ {} ] "]),
)
def test_a_slice_takes_what_numpy_takes_and_is_refused_when_numpy_refuses(shape, index, gap, form):
    array = np.arange(np.prod(shape, dtype=int)).reshape(shape)
    text = form.format(f",{gap}".join(typed(entry, gap) for entry in index))
    try:
        expected = np.asarray(array[tuple(index)])
    except (IndexError, ValueError):
        with pytest.raises(ValueError, match=r"Too many|out of range|only one|cannot be zero"):
            parse_slice(text, shape)
        return
    selection, values = parse_slice(text, shape), LazyArray((array,))
    np.testing.assert_array_equal(values[selection.entries].read(), expected, strict=True)
    sheet = SliceGrid(selection)
    assert [array[tuple(sheet.place(n))] for n in range(expected.size)] == [*expected.flat]
    if expected.size:
        window = sheet.window(values, range(sheet.rows), range(sheet.columns))
        assert window.ravel().tolist() == expected.ravel().tolist()


@quick
@given(st.text("[]:,.-+ 019None()*_٣\n", max_size=12) | st.text(max_size=12))
def test_any_text_is_a_slice_or_a_value_error(text):
    array = np.zeros((3, 4))
    try:
        selection = parse_slice(text, array.shape)
    except ValueError:
        return
    assert array[selection.entries].size <= array.size


@pytest.mark.parametrize("text", ["[1+1]", "[len('a')]", "[[0, 1]]", "[1.0]", "[0][1]", "[True]"])
def test_nothing_is_evaluated(text):
    with pytest.raises(ValueError, match=r"Cannot read .* as in \[0, :, 3:9\]"):
        parse_slice(text, (3, 4))

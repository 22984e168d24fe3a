"""Every private upstream name exists, and a missing one names the tested versions."""

import pytest

from observatory_widgets._core import upstream


def test_every_name_exists_in_the_installed_versions():
    assert all(getattr(upstream, name) is not None for name in upstream.NAMES)


@pytest.mark.parametrize("path", ["torch._C:_gone", "torch._gone:name"])
def test_a_missing_name_says_which_versions_are_tested(path, monkeypatch):
    monkeypatch.setitem(upstream.NAMES, "gone", path)
    with pytest.raises(ImportError, match=r"needs torch\..*_gone.*tested on: torch 2\.13"):
        _ = upstream.gone


def test_a_missing_attribute_says_so_too():
    with pytest.raises(ImportError, match=r"needs int\._schema.*tested on"):
        upstream.member(1, "_schema")

"""Every private upstream name exists, and a missing one names the tested versions."""

import math
from types import SimpleNamespace

import pytest
import torch

from observatory_widgets._core import upstream
from observatory_widgets._runtime import worker_process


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


def test_a_private_attribute_is_not_assigned_once_it_is_gone():
    with pytest.raises(ImportError, match=r"needs SimpleNamespace\._graph_module"):
        upstream.set_member(SimpleNamespace(), "_graph_module", None)


@pytest.mark.parametrize(("module", "kind"), [(torch, "missing_name"), (math, "error")])
def test_the_worker_blames_the_versions_only_for_a_name_of_torch(module, kind):
    error = AttributeError("no _gone", name="_gone", obj=module)
    assert worker_process._error_reply(error)[0] == kind

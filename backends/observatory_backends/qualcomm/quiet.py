"""Runs Qualcomm's passes and builders without a trace in the user's process."""

from __future__ import annotations

import contextlib
import logging
import warnings
from collections.abc import Iterator

import torch


@contextlib.contextmanager
def undisturbed() -> Iterator[None]:
    """Keep upstream quiet, and undo what it sets: it configures logging, and MKLDNN on AMD."""
    root, mkldnn = logging.getLogger(), torch.backends.mkldnn.enabled
    handlers, disabled = list(root.handlers), root.manager.disable
    try:
        logging.disable(max(disabled, logging.WARNING))
        with warnings.catch_warnings(), torch.random.fork_rng(devices=[]):
            warnings.simplefilter("ignore")
            yield
    finally:
        logging.disable(disabled)
        root.handlers[:] = handlers
        if torch.backends.mkldnn.enabled != mkldnn:
            torch.backends.mkldnn.enabled = mkldnn

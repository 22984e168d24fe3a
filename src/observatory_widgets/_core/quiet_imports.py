"""Hides the warnings that ExecuTorch and torchao log about their own internals on import."""

from __future__ import annotations

import contextlib
import logging
import re
from collections.abc import Iterator

# The CPU build of torch cannot load torchao's CUDA kernels, and nothing here calls them.
_REMARKS = {
    "torchao": re.compile(r"Failed to load .*_C\w*\."),
    "torch.utils._pytree": re.compile(r".* is an Enum subclass and is now natively supported"),
}


@contextlib.contextmanager
def quiet_imports() -> Iterator[None]:
    """Drop the known warnings inside a `with` statement. Other warnings are still logged."""

    def should_log(record: logging.LogRecord) -> bool:
        return not _REMARKS[record.name].match(record.getMessage())

    with contextlib.ExitStack() as stack:
        for logger in map(logging.getLogger, _REMARKS):
            logger.addFilter(should_log)
            stack.callback(logger.removeFilter, should_log)
        yield

"""The cases whose faults a later ExecuTorch no longer has."""

import pytest

FIXED_IN = {"integer_positions": "1.6", "quantizer_makes_indices_float": "1.6"}


def as_params(cases):
    """Return cases, or their names, as parameters that are skipped where the fault is gone."""

    def marks(case):
        version = FIXED_IN.get(getattr(case, "__name__", case))
        return [pytest.mark.before(version)] if version else []

    return [pytest.param(case, marks=marks(case)) for case in cases]

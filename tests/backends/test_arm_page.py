import pytest

from tests.manual import pages


@pytest.mark.needs("arm")
def test_the_code_in_the_manual_runs():
    made = pages.run(pages.ROOT / "docs/reference/backends.md", pages.stages())
    assert made["table"].share.sum() > 0.99

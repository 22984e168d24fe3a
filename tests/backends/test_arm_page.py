import pytest

from tests.manual import pages


@pytest.mark.needs("arm")
def test_the_code_in_the_manual_runs():
    assert pages.run(pages.ROOT / "docs/backends.md", pages.stages())["table"].share.sum() > 0.99

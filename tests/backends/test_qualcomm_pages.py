import pytest

from tests.manual import pages


@pytest.mark.needs("qualcomm")
def test_the_code_in_the_manual_runs():
    made = pages.run(pages.ROOT / "docs/reference/qualcomm.md", pages.stages())
    assert "program" in made
    assert "findings" in made

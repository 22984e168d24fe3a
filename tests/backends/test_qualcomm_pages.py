import pytest

from tests.manual import pages


@pytest.mark.needs("qualcomm")
@pytest.mark.parametrize(
    ("page", "made"), [("qualcomm", "program"), ("qualcomm-check", "findings")]
)
def test_the_code_in_the_manual_runs(page, made):
    assert made in pages.run(pages.ROOT / f"docs/{page}.md", pages.stages())

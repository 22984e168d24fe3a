import re

import pytest

from tests.manual.pages import PAGES, ROOT


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)


def anchors(page):
    titles = re.findall(r"^#+ (.+)", prose(page), re.M)
    found = [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]
    return {*found, *(f"{anchor}-1" for anchor in found if found.count(anchor) > 1)}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page_and_tutorial():
    readme = prose(ROOT / "README.md")
    files = [*ROOT.glob("docs/*.md"), *ROOT.glob("notebooks/*.ipynb")]
    assert [f.name for f in files if f"({f.relative_to(ROOT).as_posix()})" not in readme] == []

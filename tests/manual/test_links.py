"""The links and file paths in the manual and the tutorials lead somewhere."""

import json
import re

import pytest

from tests.manual.pages import PAGES, ROOT, name_of

NOTEBOOKS = sorted(ROOT.glob("notebooks/*.ipynb"))


def prose(page):
    """Return the text of a page or notebook, without its code."""
    text = page.read_text(encoding="utf-8")
    if page.suffix == ".ipynb":
        cells = [cell for cell in json.loads(text)["cells"] if cell["cell_type"] == "markdown"]
        text = "\n".join("".join(cell["source"]) for cell in cells)
    return re.sub(r"^```.*?^```", "", text, flags=re.M | re.S)


def anchors(page):
    titles = re.findall(r"^#+ (.+)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md", *NOTEBOOKS], ids=name_of)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        # mkdocstrings makes the anchors of public names, and `make docs` checks those.
        if anchor and not anchor.startswith(("observatory_widgets.", "observatory_backends.")):
            assert anchor in anchors(target), f"{path}#{anchor}"


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_paths_in_the_repository_exist(page):
    folders = "backends|benchmarks|docs|examples|js|notebooks|src|tests"
    for path in re.findall(rf"`((?:{folders})/[\w./-]*)`", prose(page)):
        assert (ROOT / path).exists(), path
    for path in re.findall(r"`(_[a-z]+/[\w./]*)`", prose(page)):
        assert (ROOT / "src/observatory_widgets" / path).exists(), path


def test_the_index_lists_every_page():
    docs = ROOT / "docs"
    index = prose(docs / "index.md")
    paths = [page.relative_to(docs).as_posix() for page in docs.rglob("*.md")]
    assert [path for path in paths if f"({path})" not in index] == ["index.md"]


def test_the_readme_lists_every_guide_and_tutorial():
    readme = prose(ROOT / "README.md")
    files = [*ROOT.glob("docs/how-to/*.md"), *NOTEBOOKS]
    assert [file.name for file in files if f"({name_of(file)})" not in readme] == []

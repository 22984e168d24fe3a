import pytest

from tests.browser.lab import browse


@pytest.fixture(scope="module")
def page():
    with browse() as (page, _):
        page.set_default_timeout(20_000)
        yield page


@pytest.fixture
def show(page, tmp_path):
    """Open a view's page and return its root. The page may raise nothing and fetch nothing."""
    trouble = []

    def on_error(error):
        trouble.append(error)

    def on_request(request):
        if not request.url.startswith(("blob:", "data:", (tmp_path / "page.html").as_uri())):
            trouble.append(request.url)

    def show(view):
        page.goto(view.to_html(tmp_path / "page.html").as_uri())
        root = page.locator("[data-ow-ready]")
        root.wait_for()
        return root

    page.on("pageerror", on_error)
    page.on("request", on_request)
    yield show
    page.remove_listener("pageerror", on_error)
    page.remove_listener("request", on_request)
    assert trouble == []

"""TableView in an exported page and in a real JupyterLab."""

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect

import observatory_widgets as ow
from tests.browser import lab
from tests.browser.canvas import Canvas
from tests.cases import structures


@pytest.fixture(scope="module")
def page():
    with lab.browse() as (page, blocked):
        yield page
        assert blocked == []


def show(page, table, tmp_path):
    page.goto(table.to_html(tmp_path / "table.html").as_uri())
    return page.locator(".ow-table[data-ow-ready]")


def first_cell(root):
    return root.get_by_role("gridcell").first


def test_100_000_rows_sort_filter_and_scroll_with_few_elements(page, tmp_path):
    values = np.random.default_rng(0).normal(size=100_000)
    frame = pd.DataFrame({"name": [f"op_{n}" for n in range(len(values))], "error": values})
    table = ow.TableView(frame)
    root = show(page, table, tmp_path)
    root.get_by_role("button", name="error").click()
    expect(first_cell(root)).to_have_text(f"op_{values.argmin()}")
    root.get_by_role("grid").press("End")
    expect(root.get_by_role("row", selected=True)).to_contain_text(f"op_{values.argmax()}")
    expect(root.get_by_role("row", selected=True)).to_be_in_viewport()
    assert root.get_by_role("row").count() < 60
    root.get_by_label("Filter rows").fill("op_9 error>2")
    wanted = frame[frame.name.str.contains("op_9") & (frame.error > 2)]
    expect(root.get_by_role("status")).to_contain_text(f"{len(wanted)} of 100,000 rows")
    root.get_by_label("Filter rows").fill("eror>2")
    expect(root.get_by_role("status")).to_have_text("There is no column “eror”. Use name, error.")


def test_the_page_links_rows_and_nodes_with_no_kernel(page, tmp_path):
    view = ow.GraphView(structures.load("unet"))
    root = show(page, ow.TableView(view.nodes.query("kind == 'op'"), view), tmp_path)
    canvas = Canvas(page.locator(".ow-view[data-ow-ready]"))
    root.get_by_role("gridcell", name="conv2d_1", exact=True).click()
    assert canvas.selected() == ["conv2d_1"]
    canvas.click(name="head")
    expect(root.get_by_role("row", selected=True)).to_contain_text("head")
    expect(root.get_by_role("row", selected=True)).to_be_in_viewport()


def linked_page(page, tmp_path):
    """A table of a graph's ops, with the graph, on a page."""
    view = ow.GraphView(structures.load("unet"))
    root = show(page, ow.TableView(view.nodes.query("kind == 'op'"), view), tmp_path)
    return root, Canvas(page.locator(".ow-view[data-ow-ready]"))


def test_a_click_on_the_selected_row_brings_its_node_back(page, tmp_path):
    root, canvas = linked_page(page, tmp_path)
    cell = root.get_by_role("gridcell", name="conv2d_1", exact=True)
    cell.click()
    canvas.press("c")
    assert canvas.boxes(node="conv2d_1") == []
    cell.click()
    assert canvas.box(node="conv2d_1", selected=True)["inSight"]


def test_the_table_and_the_graph_agree_after_a_reload(page, tmp_path):
    root, canvas = linked_page(page, tmp_path)
    root.get_by_role("button", name="module").click()
    canvas.click(name="head")
    selected = canvas.selected()
    saved = "(id) => Object.values(history.state ?? {}).some((part) => part.selected?.[0] === id)"
    page.wait_for_function(saved, arg=selected[0])
    page.reload()
    expect(root.get_by_role("row", selected=True)).to_contain_text("head")
    expect(root.get_by_role("columnheader", name="module")).to_have_attribute(
        "aria-sort", "ascending"
    )
    assert canvas.selected() == selected


def test_the_table_follows_the_theme_that_is_chosen_in_the_graph(page, tmp_path):
    root, canvas = linked_page(page, tmp_path)
    for theme in ("dark", "light"):
        canvas.root.get_by_role("button", name="Light or dark").click()
        expect(root).to_have_attribute("data-ow-theme", theme)


def test_a_few_long_ids_leave_the_room_to_long_texts(page, tmp_path):
    ids = ["conv2d"] * 19 + ["aten_adaptive_avg_pool2d_default"]
    frame = pd.DataFrame(dict.fromkeys("abcde", ids) | {"detail": "weight is now int8; " * 4})
    page.set_viewport_size({"width": 900, "height": 900})
    root = show(page, ow.TableView(frame), tmp_path)
    width = root.get_by_role("columnheader", name="detail").bounding_box()["width"]
    page.set_viewport_size({"width": 1300, "height": 900})
    assert width > 280


def test_markup_stays_text(page, tmp_path):
    text = "</script><img src=x onerror=alert(1)>"
    frame = pd.DataFrame({text: [text]})
    frame.attrs["notes"] = [text]
    root = show(page, ow.TableView(frame), tmp_path)
    expect(root.get_by_text(text)).to_have_count(3)
    assert page.locator("img").count() == 0


def test_selection_goes_both_ways_in_lab(page, tmp_path):
    lab.write_notebook(
        tmp_path / "table.ipynb",
        "import observatory_widgets as ow\n"
        "nodes = [{'id': f'op{n}', 'inputs': [f'op{n - 1}'][:n]} for n in range(200)]\n"
        "view = ow.GraphView(ow.Graph.from_dict({'nodes': nodes}))\n"
        "table = ow.TableView(view.nodes, view); display(table, view)",
    )
    with lab.serve(tmp_path) as url:
        lab.open_notebook(page, url("table.ipynb"))
        lab.command(page, "notebook:run-all-cells")
        root = page.locator(".ow-table[data-ow-ready]")
        first_cell(root).click()
        page.keyboard.press("ArrowDown")
        lab.wait_python(page, "view.selected == ['op1']")
        lab.python(page, code="view.selected = ['op150']")
        expect(root.get_by_role("row", selected=True)).to_contain_text("op150")
        expect(root.get_by_role("row", selected=True)).to_be_in_viewport()

        # A click on the selected row changes no selection, but must still reveal the node.
        canvas = Canvas(page.locator(".ow-view[data-ow-ready]"))
        canvas.press("c")
        assert canvas.boxes(node="op150") == []
        root.get_by_role("row", selected=True).click()
        in_sight = "(root) => root.probe()[0].boxes.some((box) => box.selected && box.inSight)"
        page.wait_for_function(in_sight, arg=canvas.root.element_handle())

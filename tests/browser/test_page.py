"""Exported pages, with no kernel behind them."""

from dataclasses import replace

import pandas as pd
import pytest
from playwright.sync_api import expect

from observatory_widgets import CompareView, GraphView
from observatory_widgets._graph.model import Graph, Scope, Source
from tests.browser.canvas import Canvas
from tests.cases import models, structures
from tests.cases.records import conv_stages, exported, op_in


@pytest.mark.parametrize("name", [case.__name__ for case in models.HARD_TO_DRAW])
def test_a_hard_model_is_readable_at_first_sight(show, name):
    canvas = Canvas(show(GraphView(exported(name))))
    assert canvas.scale >= 0.7
    assert 3 <= len(canvas.boxes()) < 30
    assert canvas.boxes(open=False, inSight=False) == []


def test_groups_open_and_close_down_to_one_of_400_blocks(show):
    canvas = Canvas(show(GraphView(exported("deep_shared_mask"))))
    for name in ("blocks.0 … 99", "blocks.0 … 9", "blocks.1", "fc"):
        canvas.click(name=name)
    assert canvas.selected() == ["linear_1"]
    canvas.click(name="blocks.0 … 99")
    assert canvas.boxes(name="blocks.1") == []


def test_the_panel_describes_a_node_and_its_links_lead_on(show):
    root = show(GraphView(conv_stages()[0][1]))
    canvas, details = Canvas(root), root.get_by_label("Details")
    canvas.click(name="mix")
    for text in ("aten.conv2d.default", "8 float32", "per channel", "scale", "models.py:"):
        expect(details).to_contain_text(text)
    details.get_by_role("button", name="relu", exact=True).click()
    assert canvas.selected() == ["relu"]
    canvas.element.press("Escape")
    assert canvas.selected() == []


def test_a_folded_node_deep_inside_is_revealed(show):
    view = GraphView(structures.load("bert_int8"))
    view.selected = ["dequantize_per_channel_50"]
    box = Canvas(show(view)).box(selected=True)
    assert (box["node"], box["inSight"]) == ("linear_50", True)


def test_pan_zoom_and_fit(show, page):
    root = show(GraphView(structures.load("unet")))
    canvas = Canvas(root)
    scale, before = canvas.scale, canvas.box(name="stem")
    page.mouse.move(before["x"] + 10, before["y"] + 10)
    page.mouse.down()
    page.mouse.move(before["x"] + 60, before["y"] + 40, steps=3)
    page.mouse.up()
    after = canvas.box(name="stem")
    assert (after["x"] - before["x"], after["open"]) == (pytest.approx(50, abs=1), before["open"])
    root.get_by_role("button", name="Zoom in").click()
    assert canvas.scale > scale
    assert canvas.boxes(inSight=False)
    root.get_by_role("button", name="Fit").click()
    assert not canvas.boxes(inSight=False)


def test_a_click_selects_in_every_pane_and_marks_what_differs(show):
    records, args = conv_stages()
    root = show(CompareView(records, inputs=args))
    Canvas(root, 0).click(name="mix")
    assert [Canvas(root, i).selected() for i in range(3)] == [[op_in(r, "mix")] for r in records]
    weight = root.get_by_role("row").filter(has=root.page.get_by_title("weight", exact=True))
    expect(weight.locator(".ow-differs")).to_have_count(2)
    expect(root.get_by_label("Details")).to_contain_text(" dB")


def test_colours_can_be_switched_and_unmeasured_is_not_zero(show):
    records, args = conv_stages()
    root = show(CompareView(records, inputs=args))
    reference, int8 = Canvas(root, 0), Canvas(root, 1)
    cumulative = int8.box(name="mix")["value"]
    assert 20 < cumulative < 60
    assert reference.box(name="conv")["value"] is None
    root.get_by_label("Colour by").select_option("Local SQNR")
    assert int8.box(name="mix")["value"] > cumulative


def test_next_change_says_what_changed_while_the_colours_show_the_error(show):
    records, args = conv_stages()
    root = show(CompareView(records[:2], inputs=args))
    root.get_by_role("button", name="Next change").click()
    expect(root.get_by_label("Colour by")).to_have_value("Cumulative SQNR")
    first = root.get_by_label("Details").get_by_role("row").nth(1)
    expect(first).to_contain_text("Changes")
    expect(first).to_contain_text("int8")


def test_a_delegate_closes_and_opens_to_its_ops(show):
    canvas = Canvas(show(GraphView(conv_stages()[0][2])))
    canvas.click(kind="delegate")
    assert canvas.boxes(kind="op") == []
    canvas.click(kind="delegate")
    assert [box["name"] for box in canvas.boxes(kind="op")] == ["conv", "relu", "mix"]


@pytest.mark.parametrize("text", ["<img src=x onerror=alert(1)>", "</script><!--<script>"])
def test_markup_in_names_stays_text(show, page, text):
    named = {"scopes": (Scope(text, text),), "source": Source(text, 1, text)}
    graph = Graph(tuple(replace(node, **named) for node in exported("tied_weights").graph))
    view = CompareView({text: graph, "other": graph})
    frame = pd.DataFrame({text: [text]}, index=["linear"])
    view.add_layer(text, frame, label=text, tooltip=text)
    view.sync = text
    view.views[0].selected = ["linear"]
    root = show(view)
    expect(root.locator("code").first).to_have_text(text)
    for label in ("Breadcrumbs", "Legend", "Colour by", "Sync", "Details"):
        expect(root.get_by_label(label).first).to_contain_text(text)
    root.get_by_role("button", name="Layers").click()
    expect(root.get_by_role("checkbox", name=text)).to_be_checked()
    root.get_by_role("searchbox").fill(f'"{text}"')
    expect(root.get_by_role("listbox")).to_contain_text(text)
    assert Canvas(root).box(node="linear")["captions"] == [[text, text]]
    assert (page.title(), page.locator("img").count()) == (f"{text} · other", 0)


def test_the_page_follows_the_colour_scheme(show, page):
    root = show(GraphView(exported("tied_weights")))
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        expect(root).to_have_attribute("data-ow-theme", scheme)
    root.get_by_role("button", name="Light or dark").click()
    expect(root).to_have_attribute("data-ow-theme", "dark")
    assert "#121417" in Canvas(root).pixels()


def test_fullscreen_height_and_help(show, page):
    root = show(GraphView(structures.load("unet")))
    grip = root.get_by_role("separator", name="Height")
    grip.hover()
    page.mouse.down()
    page.mouse.move(600, 500)
    page.mouse.up()
    grip.press("ArrowUp")
    assert root.bounding_box()["height"] == pytest.approx(464, abs=6)

    for state in ("true", "false"):
        root.get_by_role("button", name="Fullscreen").click()
        page.wait_for_function(f"() => !!document.fullscreenElement === {state}")
        assert (root.bounding_box()["height"] > 500) == (state == "true")

    Canvas(root).press("?")
    expect(root.get_by_role("dialog")).to_contain_text("Follow an edge")
    page.keyboard.press("Escape")
    expect(root.get_by_role("dialog")).to_be_hidden()
    expect(Canvas(root).element).to_be_focused()


def test_tab_reaches_every_control(show, page):
    root = show(CompareView(conv_stages()[0][:2]))
    Canvas(root).click(name="mix")
    controls = root.locator("button:visible, select, input:visible, canvas, [role=separator]")
    count = controls.count()
    controls.first.focus()
    for _ in range(count + 3):  # The browser also stops at whatever scrolls.
        page.evaluate("document.activeElement.reached = true")
        page.keyboard.press("Tab")
    assert controls.evaluate_all("(all) => all.filter((one) => one.reached).length") == count > 20


def test_letters_and_the_keys_in_use_are_kept_from_a_host_that_listens_first(show, page):
    canvas = Canvas(show(GraphView(structures.load("unet"))))
    page.evaluate("""() => {
        window.heard = [];
        const hear = ({ key, target }) =>
            target.hasAttribute("data-lm-suppress-shortcuts") || heard.push(key);
        document.addEventListener("keydown", hear, true);
    }""")
    canvas.press("d", "ArrowDown", "b", "Enter", "Shift+Enter", "/")
    page.keyboard.type("b")
    assert page.evaluate("heard") == ["Shift", "Enter"]


def test_a_reload_keeps_the_camera_the_selection_and_the_open_groups(show, page):
    canvas = Canvas(show(GraphView(structures.load("unet"))))
    canvas.press("e", "ArrowDown", "ArrowDown", "+", *["Shift+ArrowDown"] * 12)
    before = canvas.places()
    page.wait_for_function("() => Object.values(history.state ?? {})[0]?._state?.panes")
    page.wait_for_timeout(600)  # The camera is saved once it has settled.
    page.reload()
    assert canvas.places() == before

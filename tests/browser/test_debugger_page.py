"""A Debugger and a TensorView as saved pages."""

import numpy as np
from playwright.sync_api import expect

import observatory_widgets as ow
from tests.debug.small import logarithm


def test_a_debugger_s_page_has_its_hits_and_its_tensor(page, show):
    dbg = ow.Debugger(*logarithm())
    view = dbg.view
    dbg.watch("nonfinite")
    (hit,) = dbg.run().itertuples()
    show(view)
    expect(page.get_by_role("region", name="Hits").get_by_role("listitem")).to_contain_text(["log"])
    expect(page.locator("[data-figure=nan]").first).to_have_text(f"{hit.actual:.0f}")
    expect(page.get_by_role("button", name="Run", exact=True)).to_be_hidden()
    page.get_by_role("button", name="input add").click()
    expect(page.get_by_text("This is a saved page")).to_be_visible()


def test_the_grid_of_values_follows_a_change_of_theme(page, show):
    dbg = ow.Debugger(*logarithm())
    view = dbg.view
    dbg.watch("nonfinite")
    dbg.run()
    show(view)
    cell = page.get_by_role("gridcell").first
    light = cell.get_attribute("style")
    page.get_by_role("button", name="Light or dark").click()
    expect(cell).to_have_css("color", "rgb(233, 236, 241)")
    expect(cell).not_to_have_attribute("style", light)


def test_a_tensor_s_page_scrolls_and_says_what_it_lacks(page, tmp_path):
    numbers = np.arange(200 * 200).reshape(200, 200)
    page.goto(ow.TensorView(numbers, slice="[:100, :90]").to_html(tmp_path / "part.html").as_uri())
    page.locator(".ow-numbers").press("End")
    expect(page.locator(".ow-tensor")).to_contain_text(f"[99, 89] = {numbers[99, 89]}")
    page.goto(ow.TensorView(numbers).to_html(tmp_path / "whole.html").as_uri())
    expect(page.locator(".ow-tensor")).to_contain_text("first 128 rows and 128 columns")

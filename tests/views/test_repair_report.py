"""What a Repair shows."""

import base64
import html
import itertools
import math
import re
from dataclasses import replace
from xml.etree import ElementTree

import pandas as pd
import pytest

from tests.cases import diagnoses


@pytest.fixture(scope="module")
def repair():
    return diagnoses.repaired()


def with_steps(repair, rows):
    steps = pd.DataFrame(rows, columns=repair.steps.columns)
    steps.attrs = repair.steps.attrs
    return replace(repair, steps=steps)


def plotted(repair):
    """Each text of the plot, with its height."""
    encoded = re.search('svg\\+xml;base64,([^"]+)', repair._repr_mimebundle_()["text/html"])[1]
    root = ElementTree.fromstring(base64.b64decode(encoded))
    return {e.text: float(e.get("y")) for e in root if e.tag.endswith("text")}


def test_it_shows_the_summary_each_step_and_the_code(repair):
    bundle = repair._repr_mimebundle_()
    assert len(repair.steps) > 1
    for text in (repair.summary, repair.code, *repair.steps.change[1:]):
        assert html.escape(text) in bundle["text/html"]
    labels = {f"{db:.1f} dB" for db in repair.steps.sqnr_db}
    assert labels | {"target 20 dB", "float limit 100%"} <= plotted(repair).keys()
    assert bundle["text/plain"] == repr(repair)
    assert base64.b64decode(bundle["image/png"]).startswith(b"\x89PNG")


def test_labels_stay_apart_when_steps_share_a_point(repair):
    rows = [("none", -math.inf, 0, 1), *((f"dynamic: op{n}", 9.0, 0, 1) for n in range(16))]
    texts = plotted(replace(with_steps(repair, rows), max_float_share=0))
    heights = sorted(y for text, y in texts.items() if text.startswith(("dynamic", "as given")))
    assert len(heights) == 17
    assert min(b - a for a, b in itertools.pairwise(heights)) >= 16
    assert heights[0] > 0


def test_markup_stays_text(repair):
    text = diagnoses.MARKUP
    marked = with_steps(repair, [("none", 1.0, 0, 1), (text, 2.0, 0, 1)])
    page = replace(marked, summary=text, code=text)._repr_mimebundle_()["text/html"]
    assert text not in page
    assert page.count(html.escape(text)) == 3

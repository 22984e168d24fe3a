"""From a Graph to the browser's coordinates, boxes and edges keep out of each other's way."""

import pytest

from observatory_widgets._graph.layout.diagram import draw
from tests.cases import structures
from tests.cases.geometry import ESBUILD, audit, total
from tests.graph.test_layout import random_graph

pytestmark = pytest.mark.skipif(not ESBUILD.exists(), reason="Run `npm ci` in js/ first.")


@pytest.mark.parametrize("fold", [True, False])
def test_random_graphs_have_no_overlap_and_no_edge_through_a_box(fold):
    reports = audit(draw(random_graph(seed), fold=fold) for seed in range(60))
    assert sum(len(report["groups"]) for report in reports) > 200
    for seed, report in enumerate(reports):
        assert (total(report, "overlapping"), total(report, "piercing")) == (0, 0), seed


@pytest.mark.parametrize("fold", [True, False])
def test_real_models_have_straight_chains(fold):
    names = ["bert_int8", "llama32", "llama32_edge", "resnet50_int8", "unet"]
    for report in audit(draw(structures.load(name), fold=fold) for name in names):
        assert total(report, "links") > 50
        assert total(report, "bent") == 0


def test_a_stack_of_open_blocks_does_not_drift_sideways():
    short, tall = audit(draw(structures.load(name)) for name in ("llama32_edge", "llama80_decomp"))
    assert tall["width"] < 1.3 * short["width"]

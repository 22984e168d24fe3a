"""The memory plan against the planner's own TensorSpecs, and its links with other views."""

from itertools import combinations

import pytest
import torch
from executorch.exir import memory
from executorch.exir.passes import MemoryPlanningPass
from torch._higher_order_ops import map as map_rows
from torch._higher_order_ops import scan
from torch.utils import _pytree as pytree

import observatory_widgets as ow
from tests.cases.pipeline import Net, edge, export_function
from tests.storage import programs
from tests.storage.programs import finish, save

PLACE = ["arena", "offset", "bytes", "first", "last"]


@pytest.fixture(scope="module")
def busy():
    return finish(programs.busy())


def planned(program):
    """The planner's tensors, with lifetimes turned from FX positions into instructions."""
    nodes = list(program.exported_program().graph.nodes)
    silent = (memory.alloc, memory.view)
    runs = [
        at
        for at, node in enumerate(nodes)
        if node.op == "call_function" and node.target not in silent and "getitem" not in node.name
    ]
    found = {}
    for at, node in enumerate(nodes):
        if node.op == "placeholder" or at in runs:
            for spec in pytree.tree_leaves(node.meta["spec"]):
                if spec.mem_offset is not None:
                    first = 0 if node.op == "placeholder" else runs.index(at)
                    last = max(n for n, place in enumerate(runs) if place <= spec.lifetime[1])
                    row = [spec.mem_id, spec.mem_offset, spec.nbytes(), first, last]
                    found.setdefault(id(spec), (node.name, row))
    return sorted(found.values())


def assert_sound(table):
    """Had a life been made too long, two live tensors would share memory."""
    for a, b in combinations(table.dropna(subset="arena").itertuples(), 2):
        together = a.first <= b.last and b.first <= a.last and a.arena == b.arena
        assert not (together and a.offset < b.offset + b.bytes and b.offset < a.offset + a.bytes)


def test_lifetimes_are_the_planners(busy):
    for program in (busy, programs.delegated()):
        table = ow.MemoryView(program).table
        names = table.delegate.where(table.delegate.notna(), table.node)
        assert sorted(zip(names, table[PLACE].values.tolist(), strict=True)) == planned(program)
        assert_sound(table)


def test_the_peak_is_the_most_that_is_live(busy):
    view, rows = ow.MemoryView(busy), [row for _, row in planned(busy)]
    steps = range(max(last for *_, last in rows) + 1)
    live = [sum(size for _, _, size, first, last in rows if first <= at <= last) for at in steps]
    size = busy.executorch_program.execution_plan[0].non_const_buffer_sizes[1]
    assert view.arenas.values.tolist() == [["forward", 1, size, max(live), live.index(max(live))]]
    assert view.table.query("at_peak").bytes.sum() == max(live)
    roles = view.table.groupby("role").size()
    assert (roles["input"], roles["state"], roles["output"]) == (1, 1, 2)
    assert view._repr_mimebundle_()[0]["image/png"].startswith("iVBOR")


def test_a_file_has_the_same_plan_under_its_own_ids(tmp_path):
    pte = save(programs.delegated(), tmp_path / "tagger.pte")
    table, named = ow.MemoryView(pte).table, ow.MemoryView(programs.delegated()).table
    assert table[PLACE].equals(named[PLACE])
    assert set(table.node) <= set(ow.GraphView(pte).nodes.id)
    assert table.module.isna().all()
    assert named[named.role == "output"][["module", "op"]].values.tolist() == [["head", "linear"]]
    assert "scratch memory" in repr(table)


def test_unplanned_inputs_and_dynamic_views():
    model = Net(lambda _, x: x.sin().view(-1).cos().neg())
    shapes = (({0: torch.export.Dim("batch", max=10)},),)
    ep = torch.export.export(model, (torch.ones(3, 4),), dynamic_shapes=shapes)
    planner = MemoryPlanningPass(alloc_graph_input=False, alloc_graph_output=False)
    table = ow.MemoryView(finish(edge(ep), memory_planning_pass=planner)).table
    assert table.op.tolist() == ["input", "sin", "cos", "neg"]
    assert table.arena.isna().tolist() == [True, False, False, True]
    assert set(table.bytes) == {4 * 10 * 4}
    assert table["last"][1] == table["first"][2]  # The cosine reads the sine through the view.
    assert "inputs and outputs are not planned (320 bytes)" in repr(table)
    assert "upper bounds" in repr(table)


def test_what_a_loop_reads_lives_through_it():
    def forward(rows, x):
        shift = x.exp()
        mapped = map_rows(lambda row, shift: (row + shift).sin().cos(), rows, shift)
        return scan(lambda c, row: ((c * row).tanh(), c.neg()), x.abs().sqrt(), mapped)

    program = finish(edge(export_function(forward, torch.ones(3, 4), torch.ones(4))))
    table = ow.MemoryView(program).table
    life = table.drop_duplicates("op").set_index("op")
    assert life["last"]["exp"] > life["last"]["cos"] > life["last"]["add"]
    assert life["first"]["map_impl"] < life["first"]["add"]
    assert life["last"]["map_impl"] > life["last"]["tanh"]
    assert "state" not in set(table.role)
    assert_sound(table)


def test_a_branchs_result_lives_until_it_is_read():
    def forward(x):
        return torch.cond(x.sum() > 0, lambda x: x.sin().cos(), lambda x: x.neg(), (x,)).exp()

    view = ow.MemoryView(finish(edge(export_function(forward, torch.ones(5)))))
    life = view.table.set_index("op")
    assert life["last"]["cos"] == life["last"]["neg"] == life["first"]["exp"]
    assert life["last"]["sin"] == life["first"]["cos"]
    assert life.node["sin"] == "submodule_0/aten_sin_default"
    assert (view.arenas.peak_bytes <= view.arenas.planned_bytes).all()


def test_selection_is_shared_with_graphs_and_treemaps():
    program = programs.delegated()
    plan, size, graph = ow.MemoryView(program), ow.SizeView(program), ow.GraphView(program)
    exported = ow.GraphView(programs.tagger())
    link = ow.link(plan, size, graph, exported)
    plan.selected = plan.table.query("role == 'output'").node.tolist()
    assert graph.selected == size.selected == plan.selected
    assert exported.nodes.set_index("id").module[exported.selected[0]] == "head"
    graph.selected = ["aten_embedding_default"]
    assert plan.selected == ["aten_embedding_default"]
    link.unlink()
    graph.selected = []
    assert plan.selected == ["aten_embedding_default"]
    with pytest.raises(ValueError, match="Did you mean 'aten_embedding_default'"):
        plan.selected = ["aten_embedding"]


def test_a_linked_graph_follows_to_another_method():
    program = programs.two_methods()
    plan, graph = ow.MemoryView(program), ow.GraphView(program)
    ow.link(plan, graph)
    assert plan.methods == ["decode", "encode"]
    plan.method = "encode"
    (output,) = plan.table.query("role == 'output'").itertuples()
    plan.selected = [output.node]
    assert (output.module, output.bytes) == ("first", 4 * 2 * 5)
    assert (graph.method, graph.selected) == ("encode", [output.node])

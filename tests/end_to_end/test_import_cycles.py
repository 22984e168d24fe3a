"""No module imports itself through others, be it lazily or only for type checking."""

import graphlib

import grimp
import pytest

# A result finds its view when it is displayed, and the view imports the result's class.
RESULTS = ("_debug", "_diagnosis", "_repair", "_storage", "_troubleshoot")


def is_result_finding_its_view(importer, imported):
    results = tuple(f"observatory_widgets.{package}." for package in RESULTS)
    return importer.startswith(results) and imported.startswith("observatory_widgets._views.")


def test_modules_import_in_one_direction():
    graph = grimp.build_graph("observatory_widgets", "observatory_backends", cache_dir=None)
    imports = {
        module: {
            imported
            for imported in graph.find_modules_directly_imported_by(module)
            if not is_result_finding_its_view(module, imported)
        }
        for module in graph.modules
    }
    try:
        graphlib.TopologicalSorter(imports).prepare()
    except graphlib.CycleError as error:
        pytest.fail(f"These modules import each other: {' -> '.join(reversed(error.args[1]))}")

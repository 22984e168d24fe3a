"""Has the browser's layout code place diagrams with everything open, and count the faults."""

import json
import subprocess
from functools import cache
from pathlib import Path

from observatory_widgets._views.graph.wire import encode_pane

JS = Path(__file__).parents[2] / "js"
ESBUILD = JS / "node_modules" / ".bin" / "esbuild"


@cache
def _script():
    """Bundled as the product is, since tsx wraps every closure and so slows the layout down."""
    options = ["--bundle", "--minify", "--platform=node", "--log-level=warning"]
    return subprocess.check_output([ESBUILD, JS / "test/graph/audit.ts", *options], text=True)


def audit(diagrams):
    """For each diagram: the counts of its `groups` in order, `seconds`, `width` and `picture`."""
    panes = json.dumps([encode_pane("", "", diagram) for diagram in diagrams])
    command = ["node", "--eval", _script()]
    done = subprocess.run(command, input=panes, stdout=subprocess.PIPE, text=True, check=True)
    return json.loads(done.stdout)


def total(report, fault):
    return sum(group[fault] for group in report["groups"])

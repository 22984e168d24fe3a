"""Has the browser's layout code place diagrams with everything open, and count the faults."""

import json
import subprocess
from pathlib import Path

from observatory_widgets._views.wire import encode_pane

JS = Path(__file__).parents[2] / "js"
TSX = JS / "node_modules" / ".bin" / "tsx"


def audit(diagrams):
    """For each diagram: `groups` (the counts of each, parents first), `seconds` and `picture`."""
    panes = json.dumps([encode_pane("", "", diagram) for diagram in diagrams])
    command = [TSX, JS / "test" / "audit.ts"]
    done = subprocess.run(command, input=panes, stdout=subprocess.PIPE, text=True, check=True)
    return json.loads(done.stdout)


def total(report, fault):
    return sum(group[fault] for group in report["groups"])

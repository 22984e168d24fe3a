"""A troubleshooting result as JSON. `js/src/views/troubleshoot/wire.ts` reads it."""

from __future__ import annotations

from pathlib import PureWindowsPath

from ..._troubleshoot.result import Troubleshooting, report_of
from ..shared.wire import Json


def encode_report(result: Troubleshooting, placeholder: str) -> Json:
    """Encode the steps, the findings and the code.

    Args:
        placeholder: The node to select for a finding that has none.
    """
    findings = []
    for row, problem in zip(
        result.findings.to_dict("records"), report_of(result).problems, strict=True
    ):
        source = problem.place.source
        findings.append(
            {key: row[key] for key in ("step", "kind", "detail", "advice", "verified")}
            | {
                "node": row["node"] or placeholder,
                "op": row["node"] or "",
                "module": row["module"] or "",
            }
            | {"line": f"{PureWindowsPath(source.file).name}:{source.line}" if source else ""}
            | {"code": source.code if source else ""}
        )
    steps = result.steps[["step", "status", "with_fixes"]].astype(object).fillna("")
    return {
        "summary": result.summary,
        "notes": result.findings.attrs["notes"],
        "steps": steps.to_numpy().tolist(),
        "findings": findings,
        "code": result.code if findings else None,
    }

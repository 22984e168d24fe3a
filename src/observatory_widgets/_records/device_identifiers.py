"""The serial numbers and hosts that a run's lenses noted, which no shared file may hold."""

from __future__ import annotations

from .run import Run


def devices_used(run: Run) -> set[str]:
    """The `serial` and the `host` under `device` in any lens's data."""
    lenses = (data for record in run.records for data in record.data.values())
    devices = (data.get("device") for data in lenses if isinstance(data, dict))
    return {
        name
        for device in devices
        if isinstance(device, dict)
        for key in ("serial", "host")
        if isinstance(name := device.get(key), str)
    }

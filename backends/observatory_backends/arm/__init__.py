"""The Arm plug-in."""


class Arm:
    """Implements `observatory_widgets.Backend`."""

    name = "arm"

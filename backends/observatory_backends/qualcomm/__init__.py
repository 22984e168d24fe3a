"""The Qualcomm plug-in."""


class Qualcomm:
    """Implements `observatory_widgets.Backend`."""

    name = "qualcomm"

"""The Core ML plug-in."""


class CoreML:
    """Implements `observatory_widgets.Backend`."""

    name = "coreml"

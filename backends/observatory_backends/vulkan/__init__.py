"""The Vulkan plug-in."""


class Vulkan:
    """Implements `observatory_widgets.Backend`."""

    name = "vulkan"

"""The OpenVINO plug-in."""


class OpenVino:
    """Implements `observatory_widgets.Backend`."""

    name = "openvino"

"""Finds and clicks the boxes of a view, which are pixels and not elements."""

from playwright.sync_api import Locator


class Canvas:
    """One pane of the view whose root element is `root`."""

    def __init__(self, root: Locator, pane: int = 0):
        self.root, self.pane = root, pane
        self.element = root.locator("canvas").nth(pane)

    @property
    def scale(self) -> float:
        return self._probe()["scale"]

    def boxes(self, **wanted) -> list[dict]:
        """The boxes outside closed groups that have the given `name`, `node`, `selected`, ..."""
        return [box for box in self._probe()["boxes"] if wanted.items() <= box.items()]

    def box(self, **wanted) -> dict:
        found = self.boxes(**wanted)
        assert found, f"No box has {wanted} among {[box['name'] for box in self.boxes()]}"
        return found[0]

    def click(self, **wanted) -> None:
        """Click the middle of a box, or the chevron of an open group."""
        self.element.scroll_into_view_if_needed()
        box = self.box(**wanted)
        if not (box["inSight"] or box["open"]):
            self.element.press("f")  # Fit.
            box = self.box(**wanted)
        x, y = (12 * self.scale,) * 2 if box["open"] else (box["width"] / 2, box["height"] / 2)
        corner = self.element.bounding_box()
        self.element.click(
            position={"x": box["x"] + x - corner["x"], "y": box["y"] + y - corner["y"]}
        )

    def selected(self) -> list[str]:
        return [box["node"] for box in self.boxes(selected=True)]

    def _probe(self) -> dict:
        return self.root.evaluate("(root, pane) => root.probe()[pane]", self.pane)

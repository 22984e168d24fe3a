"""Finds and clicks the boxes of a view, which are pixels and not elements."""

from playwright.sync_api import Locator


class Canvas:
    """One pane of the view whose root element is `root`."""

    def __init__(self, root: Locator, pane: int = 0):
        self.root, self.pane = root, pane
        self.element = root.locator("canvas").nth(pane)

    @property
    def scale(self) -> float:
        return self.probe("scale")

    def boxes(self, **wanted) -> list[dict]:
        """The boxes outside closed groups that have the given `name`, `node`, `selected`, ..."""
        return [box for box in self.probe("boxes") if wanted.items() <= box.items()]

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

    def click_edge(self, **wanted) -> None:
        """Click the first edge with the given `source` or `target`."""
        edge = next(edge for edge in self.probe("edges") if wanted.items() <= edge.items())
        self.element.page.mouse.click(edge["x"], edge["y"])

    def places(self) -> list[tuple]:
        """Where each box is on the canvas, and whether it is selected."""
        corner = self.element.bounding_box()
        # Off the halfway points, where the last bit of a restored camera would tip the rounding.
        left, top = corner["x"] + 1e-6, corner["y"] + 1e-6
        return [
            (
                b["name"],
                round(b["x"] - left, 1),
                round(b["y"] - top, 1),
                b["selected"],
            )
            for b in self.boxes()
        ]

    def press(self, *keys: str) -> None:
        for key in keys:
            self.element.press(key)

    def probe(self, part: str):
        """One part of the pane's probe: `scale`, `boxes`, `edges`, `hits` or `shapes`."""
        script = "(root, [pane, part]) => root.probe()[pane][part]"
        return self.root.evaluate(script, [self.pane, part])

    def pixels(self) -> set[str]:
        """The colours on the canvas after the next frame, as `#rrggbb`."""
        script = """async (canvas) => {
            await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
            const image = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
            return [...new Set(new Uint32Array(image.data.buffer))];
        }"""
        return {"#" + n.to_bytes(4, "little")[:3].hex() for n in self.element.evaluate(script)}

"""A player's hand on the land board: it only clicks, drags and reads what is on the screen."""

from airwar.core.hexes import parse_hex

_PIXEL = """([x, y]) => {
  const point = new DOMPoint(x, y).matrixTransform(document.getElementById("world").getScreenCTM());
  return [point.x, point.y];
}"""


class Hand:
    def __init__(self, tab):
        self.tab, self.clicks, self.drags = tab, 0, 0
        self.wait()

    def wait(self):
        self.tab.wait_for_selector("body[aria-busy=false]")
        return self

    def pixel(self, label):
        place = parse_hex(label)
        return self.tab.evaluate(_PIXEL, [40 * place.q + 20 * place.r, 20 * 3**0.5 * place.r])

    def hex(self, *labels):
        for label in labels:
            self._bring_into_view(label)
            self.tab.mouse.click(*self.pixel(label))
            self._count()
        return self

    def press(self, *names):
        for name in names:
            self.tab.locator("nav, #choice, #plans, #todo, dialog").get_by_role(
                "button", name=name
            ).first.click()
            self._count()
        return self

    def text(self, name):
        return self.tab.inner_text(f"#{name}")

    def where(self, unit):
        """Clicks nothing: the counter is found by where it is drawn."""
        x, y = self.tab.get_attribute(f'[data-unit="{unit}"]', "transform")[10:-1].split()
        row = round(float(y) / (20 * 3**0.5))
        return f"{row + 1:02}{round(float(x) / 40 - row % 2 / 2) + 1:02}"

    def lit(self):
        return (self.tab.get_attribute(".near", "d") or "").count("M")

    def _count(self):
        self.clicks += 1
        self.wait()

    def _bring_into_view(self, label):
        box, mouse = self.tab.locator("#map").bounding_box(), self.tab.mouse
        half = box["width"] / 2 - 60, box["height"] / 2 - 15
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        while True:
            away = [there - here for there, here in zip(self.pixel(label), middle, strict=True)]
            if all(abs(way) <= most for way, most in zip(away, half, strict=True)):
                return
            pull = [max(-most, min(most, way)) for way, most in zip(away, half, strict=True)]
            mouse.move(*middle)
            mouse.down()
            mouse.move(middle[0] - pull[0], middle[1] - pull[1])
            mouse.up()
            self.drags += 1

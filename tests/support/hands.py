"""Two readers who finish a playable's task on a small phone: by thumb, and by keyboard."""

import itertools
import time

from support.playing import activate, tab_to

ROOM = 580  # pixels: a screen of 640, less the site's bar
THUMB = 26  # pixels: the width of a slider's knob


class Hand:
    def __init__(self, page):
        self.page = page

    def reach(self, target):
        """A control, which must fit on the screen with the verdict."""
        control = self.page.locator(target).first if isinstance(target, str) else target
        boxes = [part.bounding_box() for part in (control, self.page.get_by_role("status"))]
        assert max(b["y"] + b["height"] for b in boxes) - min(b["y"] for b in boxes) < ROOM
        control.scroll_into_view_if_needed()
        return control


class Keyboard(Hand):
    def press(self, target):
        control = self.reach(target)
        if control.get_attribute("type") != "radio":
            return activate(self.page, control, "keyboard")
        tab_to(self.page, control.locator("xpath=../..").locator(":checked"))
        while not control.is_checked():
            self.page.keyboard.press("ArrowRight")

    def slide(self, target, value):
        tab_to(self.page, slider := self.reach(target))
        steps = round((value - float(slider.input_value())) / float(slider.get_attribute("step")))
        for _ in range(abs(steps)):
            self.page.keyboard.press("ArrowRight" if steps > 0 else "ArrowLeft")


class Thumb(Hand):
    """Every touch lands a few pixels off."""

    def __init__(self, page):
        super().__init__(page)
        self.screen = page.context.new_cdp_session(page)
        self.slips = itertools.cycle([(6, -4), (-7, 5), (4, 6), (-5, -5)])
        self.time = time.time()

    def touch(self, *points, after=1.0):
        """Down, along the points and up, `after` seconds later than the last touch."""
        self.time += after
        kinds = ["touchStart", *["touchMove"] * (len(points) - 1), "touchEnd"]
        for k, (kind, at) in enumerate(itertools.zip_longest(kinds, points)):
            touches = [{"x": at[0], "y": at[1]}] if at else []
            event = {"type": kind, "touchPoints": touches, "timestamp": self.time + k / 50}
            self.screen.send("Input.dispatchTouchEvent", event)
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def press(self, target, after=1.0):
        box, (dx, dy) = self.reach(target).bounding_box(), next(self.slips)
        at = box["x"] + box["width"] / 2 + dx, box["y"] + box["height"] / 2 + dy
        self.touch(at, after=after)

    def slide(self, target, value):
        slider, (dx, dy) = self.reach(target), next(self.slips)
        box = slider.bounding_box()
        low, high = (float(slider.get_attribute(end)) for end in ("min", "max"))
        start, end = (
            box["x"] + THUMB / 2 + (box["width"] - THUMB) * (at - low) / (high - low) + dx
            for at in (float(slider.input_value()), value)
        )
        y = box["y"] + box["height"] / 2 + dy
        self.touch(*[(start + (end - start) * k / 14, y) for k in range(15)])

"""The board editor as a finger works it, and a network that a test can hold up or cut."""

import yaml


class Editor:
    """Each method returns once the engine has answered, unless it is told not to `wait`. `taps` counts them."""

    def __init__(self, page):
        self.page, self.taps = page, 0

    def settle(self):
        self.page.wait_for_selector("#editor[aria-busy=false]")
        return self

    def open(self, address):
        self.page.goto(address)
        return self.settle()

    def reload(self):
        self.page.reload()
        return self.settle()

    def button(self, name, within="#editor"):
        return self.page.locator(within).get_by_role("button", name=name).first

    def tap(self, name, within="#editor", wait=True):
        self.button(name, within).tap()
        self.taps += 1
        if wait:
            self.settle()

    def type(self, label, text, leave=False):
        """A box that does not have the focus takes a tap."""
        box = self.page.get_by_label(label, exact=True)
        if not box.evaluate("(box) => box === document.activeElement"):
            box.tap()
            self.taps += 1
        self.page.keyboard.insert_text(text[:-1])  # a key costs as much as all of these
        self.page.keyboard.type(text[-1])
        if leave:
            self.page.keyboard.press("Tab")

    def unfold(self, summary):
        fold = self.page.locator("#editor details", has=self.page.locator("summary", has_text=summary)).first
        if fold.get_attribute("open") is None:
            toggled = fold.evaluate_handle("(fold) => [new Promise((done) => (fold.ontoggle = done))]")
            fold.locator("summary").first.tap()
            toggled.evaluate("([toggled]) => toggled.then(() => {})")
            self.taps += 1
        self.settle()

    def era(self, name, wait=True):
        self.page.get_by_label("Era", exact=True).select_option(name)
        if wait:
            self.settle()

    def add(self, typed, place, wait=True):
        self.type("Add a card", typed)
        self.tap(place, "#ed-cards", wait)

    def load(self, scenario):
        self.unfold("As a file")
        self.page.get_by_label("The scenario as YAML").fill(yaml.safe_dump(scenario, sort_keys=False))
        self.tap("Load this YAML")

    @property
    def answer(self):
        return self.page.inner_text("#ed-ruling .answer")

    @property
    def alert(self):
        return self.page.inner_text("#ed-alert")

    @property
    def scenario(self):
        return yaml.safe_load(self.page.input_value("#ed-yaml"))

    @property
    def shown(self):
        """The board, the next moves and the ruling."""
        return [self.page.text_content(f"#ed-{part}") for part in ("now", "prompt", "moves", "ruling", "steps")]


class Network:
    """Requests to the engine are `held` until they are released, or `cut`, or else go through."""

    def __init__(self, page):
        self.page, self.state, self.waiting = page, "open", []
        page.route("**/api", self._route)

    def _route(self, route):
        if self.state == "held":
            self.waiting.append(route)
        elif self.state == "cut":
            route.abort()
        else:
            route.continue_()

    def wait_for_a_request(self):
        while not self.waiting:
            self.page.wait_for_timeout(20)

    def release(self):
        self.state = "open"
        while self.waiting:
            self.waiting.pop(0).continue_()

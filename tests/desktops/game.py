"""The real game on a desk, read through its trace and its file of controls."""

import json
import os
import re
import time
from pathlib import Path
from typing import Any

from desk import Desk

Json = dict[str, Any]


class Game:
    def __init__(self, desk: Desk, *arguments: str, under: tuple[str, ...] = (), **settings: int) -> None:
        """It is silent, unless the settings say otherwise. `under` is a command that runs it."""
        self.desk = desk
        self.taken = 0
        if settings or not desk.read(".config/fall-in/profiles/default/settings.json"):
            saved = {"format": 3, "volume": 0, "music": 0} | settings
            desk.write(".config/fall-in/profiles/default/settings.json", json.dumps(saved))
        trace, controls = desk.write("trace", ""), desk.write("controls", "[]")
        command = [*under, os.environ["FALL_IN"], *arguments, "--trace", trace]
        self.process = desk.start(*command, FALL_IN_CONTROLS=controls)
        self.expect(ready=True)
        if "WAYLAND_DISPLAY" not in desk.environment:
            desk.run("xdotool", "search", "--name", "^Fall In$", "windowfocus", "--sync")

    def begin_training(self) -> None:
        self.desk.press("Return")
        self.expect(chosen="Ryu")
        self.line_is("")

    def expect(self, **values: object) -> Json:
        """The next line of the trace, which must have these values."""
        lines = self.desk.wait_for(
            f"{values} in the trace", lambda: self.desk.read("trace").split("\n")[self.taken : -1]
        )
        line: Json = json.loads(lines[0])
        self.taken += 1
        assert {key: line.get(key) for key in values} == values, line
        return line

    def controls(self) -> list[Json]:
        controls: list[Json] = json.loads(self.desk.read("controls"))
        return controls

    def sees(self, words: str) -> Json:
        return self.desk.wait_for(words, lambda: next((it for it in self.controls() if words in it["label"]), None))

    def line_is(self, text: str) -> None:
        def is_so() -> bool:
            return any(it["label"] == "Order" and (it["value"] or "") == text for it in self.controls())

        self.desk.wait_for(f"{text!r} in the order line", is_so)

    def click(self, label: str) -> None:
        """On a button or a text box, in a window at the screen's top left corner."""

        def button() -> Json | None:
            usable = (it for it in self.controls() if it["role"] in ("Button", "TextInput"))
            return next((it for it in usable if it["label"] == label), None)

        self.desk.wait_for(label, button)
        self.wait_until_asleep()
        left, top, right, bottom = self.desk.wait_for(label, button)["area"]
        self.desk.run("xdotool", "mousemove", str((left + right) // 2), str((top + bottom) // 2), "click", "1")

    def wakings(self, thread: str) -> int:
        """How often the threads that match a glob have been woken."""
        states = [file.read_text() for file in Path(f"/proc/{self.process.pid}/task").glob(f"{thread}/status")]
        # The D-Bus library has an idle worker that wakes twice a second on any desktop.
        ours = "".join(state for state in states if not state.startswith("Name:\tblocking-"))
        return sum(map(int, re.findall(r"ctxt_switches:\s*(\d+)", ours)))

    def wait_until_asleep(self, *, every_thread: bool = False) -> None:
        """Waits for a second in which the window's thread does not run, and so draws no frame."""
        thread = "*" if every_thread else str(self.process.pid)

        def is_still() -> bool:
            try:
                before = self.wakings(thread)
                time.sleep(1)
                return self.wakings(thread) == before
            except (FileNotFoundError, ProcessLookupError):
                # A thread has just ended.
                return False

        self.desk.wait_for("rest", is_still)

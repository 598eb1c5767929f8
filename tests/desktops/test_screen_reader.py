"""The window as a screen reader meets it, through AT-SPI."""

import os
import sys
from pathlib import Path

import pytest

from desk import Desk
from game import Game

READER = (sys.executable, str(Path(__file__).with_name("reader.py")))


def switch_reader(desk: Desk, is_on: bool) -> None:
    """As Orca does when it starts and ends."""
    change = ["string:org.a11y.Status", "string:ScreenReaderEnabled", f"variant:boolean:{str(is_on).lower()}"]
    method = "org.freedesktop.DBus.Properties.Set"
    desk.wait_for("the accessibility bus", lambda: desk.call("org.a11y.Bus", "/org/a11y/bus", method, *change))


def wait_for_name(desk: Desk, name: str) -> None:
    desk.wait_for(f"{name} in AT-SPI", lambda: name in desk.attempt(*READER, "names").stdout.splitlines())


@pytest.fixture(autouse=True)
def accessibility_bus(desk: Desk) -> None:
    desk.start("/usr/libexec/at-spi-bus-launcher", "--launch-immediately")
    switch_reader(desk, False)


def test_a_press_wakes_the_window_and_its_reply_is_announced(desk: Desk) -> None:
    switch_reader(desk, True)
    game = Game(desk)
    game.begin_training()
    desk.start(*READER, "listen", output="heard")
    desk.wait_for("the listener", lambda: desk.read("heard"))
    for way in ["East", "South"]:
        desk.type(f"turn {way}")
        game.line_is(f"turn {way}")
        wait_for_name(desk, "Give the order")
        game.wait_until_asleep()
        desk.run(*READER, "press", "Give the order")
        game.expect(order=f"Turn {way}!")
    desk.wait_for("the announcement", lambda: "9 turned south" in desk.read("heard"))
    field = "9 greenhorns, facing south. Rows 1 to 3 at y 3 to 5: x 3 to 5."
    desk.wait_for("the field in words", lambda: field in desk.read("heard"))
    wait_for_name(desk, "Fall In")


def test_nothing_runs_at_rest_before_a_reader_comes_or_after_it_has_gone(desk: Desk) -> None:
    game = Game(desk)
    game.begin_training()
    game.wait_until_asleep(every_thread=True)

    switch_reader(desk, True)
    wait_for_name(desk, Path(os.environ["FALL_IN"]).name)
    desk.type("e")
    wait_for_name(desk, "Give the order")
    game.wait_until_asleep()
    desk.run(*READER, "press", "Give the order")
    game.expect(order="Turn East!")

    switch_reader(desk, False)
    desk.type("s\n")
    game.expect(order="Turn South!")
    game.wait_until_asleep(every_thread=True)

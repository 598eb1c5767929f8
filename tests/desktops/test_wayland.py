"""The window under a Wayland compositor."""

import pytest
from PIL import Image, ImageChops

from compositor import screenshot, start_sway
from desk import Desk
from game import Game


def training(desk: Desk, scale: int = 1) -> Game:
    start_sway(desk, 900 * scale, 680 * scale, scale)
    game = Game(desk)
    game.begin_training()
    return game


def copy(desk: Desk, text: str) -> None:
    desk.start("wl-copy", "--foreground", text)
    desk.wait_for("the clipboard", lambda: desk.attempt("wl-paste", "--no-newline").stdout == text)


@pytest.mark.parametrize("scale", [1, 2])
def test_keys_and_clicks_land_and_the_picture_has_every_pixel(desk: Desk, scale: int) -> None:
    game = training(desk, scale)
    game.wait_until_asleep()
    before = screenshot(desk, f"wayland-{scale}-before")
    desk.type("Turn East!\nforward")
    game.expect(order="Turn East!", obeyed=9)
    game.line_is("forward")
    game.click("Give the order")
    game.expect(order="Go forward!", obeyed=9)

    game.wait_until_asleep()
    after = screenshot(desk, f"wayland-{scale}-after")
    assert ImageChops.difference(before, after).getbbox()
    # A picture that the compositor had enlarged would come through this unchanged, or nearly.
    halved = after.resize((after.width // 2, after.height // 2), Image.Resampling.NEAREST)
    lost = ImageChops.difference(after, halved.resize(after.size, Image.Resampling.NEAREST)).convert("L")
    assert sum(lost.histogram()[100:]) > 1000
    assert max(it["area"][2] for it in game.controls() if it["area"]) == pytest.approx(900 * scale, abs=30 * scale)


def test_play_goes_on_after_the_window_is_hidden_and_its_scale_is_changed(desk: Desk) -> None:
    game = training(desk, 2)
    desk.type("f2\n")
    desk.run("swaymsg", "workspace 2")
    desk.run("swaymsg", "output * scale 1")
    game.wait_until_asleep()
    desk.run("swaymsg", "workspace 1")
    game.expect(order="Go forward 2 steps!")
    desk.type("s")
    game.click("Give the order")
    game.expect(order="Turn South!")
    game.wait_until_asleep()
    screenshot(desk, "wayland-rescaled")


def test_the_clipboard_works_both_ways(desk: Desk) -> None:
    game = training(desk)
    copy(desk, "Turn West!")
    desk.press("ctrl+v")
    game.line_is("Turn West!")
    desk.type(" f2")
    desk.press("ctrl+a", "ctrl+x")
    desk.wait_for("the line on the clipboard", lambda: desk.attempt("wl-paste", "-n").stdout == "Turn West! f2")


def test_open_says_what_this_desktop_lacks_and_takes_a_copied_file(desk: Desk) -> None:
    start_sway(desk, 900, 680)
    # With no PATH there is no zenity, and the bus has no portal.
    game = Game(desk, under=("env", "PATH=/nowhere"))
    game.begin_training()
    desk.press("ctrl+o")
    game.sees("dropping a file on the window does nothing")
    game.click("Choose a file…")
    game.sees("no dialog for choosing files")
    game.wait_until_asleep()
    screenshot(desk, "wayland-no-dialog")

    desk.press("ctrl+o")
    game.click("Paste")
    game.sees("no text on the clipboard")
    copy(desk, "file://" + desk.write("drill.txt", "Turn South!\n"))
    desk.press("ctrl+o")
    game.click("Paste")
    game.expect(order="Turn South!")

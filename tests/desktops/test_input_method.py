"""Japanese, composed by IBus with Anthy."""

from desk import Desk
from game import Game


def training_in_japanese(desk: Desk) -> Game:
    desk.environment |= {"XMODIFIERS": "@im=ibus", "GSETTINGS_BACKEND": "keyfile"}
    # Anthy starts in hiragana.
    desk.write(".config/glib-2.0/settings/keyfile", "[org/freedesktop/ibus/engine/anthy/common]\ninput-mode=0\n")
    desk.start(
        "ibus-daemon", "--xim", "--panel=disable", "--emoji-extension=disable", "--config=/usr/libexec/ibus-memconf"
    )
    desk.wait_for("IBus", lambda: "ibus" in desk.run("xprop", "-root", "XIM_SERVERS"))
    # Setting the engine also sets a keyboard layout, whose failure does not matter.
    desk.attempt("ibus", "engine", "anthy")
    assert desk.run("ibus", "engine").strip() == "anthy"
    game = Game(desk)
    game.begin_training()
    wake_input_method(game)
    return game


def wake_input_method(game: Game) -> None:
    """winit does not give a new input context the focus, so IBus may let its first key through."""
    game.wait_until_asleep()
    game.desk.press("shift")
    game.wait_until_asleep()


def test_a_word_is_composed_converted_and_committed_once(desk: Desk) -> None:
    game = training_in_japanese(desk)
    desk.type("nihonn")
    game.line_is("にほん")
    desk.press("space")
    game.line_is("日本")
    # This Enter is the input method's, and gives no order.
    desk.press("Return")
    desk.type("go")
    game.line_is("日本ご")
    desk.press("Return", "ctrl+j")
    desk.press("Home")
    desk.type("teach ")
    desk.press("End")
    desk.type(": e; f\n")
    game.expect(order="Teach 日本ご: Turn East! Go forward!")


def test_escape_drops_the_composition_and_opens_no_menu(desk: Desk) -> None:
    game = training_in_japanese(desk)
    desk.type("mae")
    game.line_is("まえ")
    desk.press("BackSpace")
    game.line_is("ま")
    desk.press("Escape")
    game.line_is("")
    # F9 makes full-width Latin letters of what was typed.
    desk.type("e")
    desk.press("F9")
    game.line_is("ｅ")
    desk.press("Return", "Return")
    game.expect(order="Turn East!")


def test_a_click_commits_the_composition_and_does_not_double_it(desk: Desk) -> None:
    game = training_in_japanese(desk)
    desk.type("nihonn")
    game.line_is("にほん")
    game.click("Order")
    wake_input_method(game)
    desk.type("go")
    game.line_is("にほんご")
    game.click("Menu")
    game.sees("Options")
    desk.press("Escape")
    wake_input_method(game)
    desk.type("wo")
    game.line_is("にほんごを")

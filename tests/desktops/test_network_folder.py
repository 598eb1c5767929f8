"""Saving where the system refuses every sync, as macOS does for a home folder on a file server."""

from desk import Desk
from game import Game


def test_a_game_is_saved_and_resumed(desk: Desk) -> None:
    refusing = (
        "strace",
        "-f",
        "--seccomp-bpf",
        "-o",
        "syncs",
        "-e",
        "trace=fsync",
        "-e",
        "inject=fsync:error=EOPNOTSUPP",
    )
    game = Game(desk, under=refusing)
    game.begin_training()
    desk.type("e\n")
    game.expect(order="Turn East!")
    desk.press("ctrl+q")
    desk.wait_for("the game's end", lambda: game.process.poll() == 0)
    assert "INJECTED" in desk.read("syncs")
    assert not list((desk.home / ".local/share/fall-in").rglob(".*")), "temporary files"

    game = Game(desk)
    game.begin_training()
    desk.type("f\n")
    game.expect(order="Go forward!", score=2)

"""What the game plays, recorded from a PulseAudio null sink."""

import subprocess
from array import array
from collections.abc import Callable
from functools import partial

from desk import Desk
from game import Game

RATE = 44_100
# As shares of full scale.
AUDIBLE = 0.05
CLIPPED = 0.99


class Recording:
    """Starts the sound server, and records all that reaches it."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.server = self.start_server()

    def start_server(self) -> subprocess.Popen[bytes]:
        desk = self.desk
        modules = ["-L", f"module-null-sink rate={RATE}", "-L", f"module-native-protocol-unix socket={desk.home}/sound"]
        server = desk.start("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", *modules)
        desk.wait_for("the sound server", lambda: desk.attempt("pactl", "info").returncode == 0)
        form = ["--format=s16ne", "--channels=2", f"--rate={RATE}", "--latency-msec=50"]
        desk.start("parec", "--device=null.monitor", *form, output="recorded")
        return server

    def samples(self) -> "array[int]":
        recorded = (self.desk.home / "recorded").read_bytes()
        return array("h", recorded[: len(recorded) // 2 * 2])

    def peak_of(self, deed: Callable[[], object], seconds: float = 2) -> float:
        """The loudest sample, from the start of the deed until so much has been recorded after it."""
        start = len(self.samples())
        deed()
        end = len(self.samples()) + seconds * RATE * 2
        self.desk.wait_for("the recording", lambda: len(self.samples()) > end)
        peak = max(map(abs, self.samples()[start:])) / 32768
        print(f"peak {peak:.3f}")
        return peak


def give(game: Game, line: str) -> None:
    game.desk.type(line + "\n")
    game.expect()
    game.wait_until_asleep()


def test_an_order_is_heard_and_rest_is_silent(desk: Desk) -> None:
    recording = Recording(desk)
    game = Game(desk, volume=6, music=4)
    assert recording.peak_of(game.wait_until_asleep) > 0.01, "the tune"
    game.begin_training()
    for line in ["e", "f2", "undo"]:
        assert AUDIBLE < recording.peak_of(partial(give, game, line)) < CLIPPED, line
    assert recording.peak_of(game.wait_until_asleep) == 0


def test_with_the_sound_off_nothing_is_played(desk: Desk) -> None:
    recording = Recording(desk)
    game = Game(desk, volume=0, music=0)
    assert recording.peak_of(game.begin_training) == 0
    assert recording.peak_of(lambda: give(game, "f2")) == 0


def test_the_tune_and_a_pile_of_effects_do_not_clip_at_full_volume(desk: Desk) -> None:
    recording = Recording(desk)
    game = Game(desk, volume=10, music=10)
    tune = recording.peak_of(game.wait_until_asleep, seconds=4)
    # A move, a bump at the edge and a change of roster, over and over.
    together = recording.peak_of(lambda: desk.press(*["Right", "Up", "Up", "Tab"] * 40))
    assert AUDIBLE < tune < together < CLIPPED


def test_sound_comes_back_after_its_server_is_restarted(desk: Desk) -> None:
    recording = Recording(desk)
    game = Game(desk, volume=10, music=0)
    game.begin_training()
    assert recording.peak_of(lambda: give(game, "e")) > AUDIBLE
    desk.stop(recording.server)
    game.wait_until_asleep(every_thread=True)
    recording.start_server()
    assert recording.peak_of(lambda: give(game, "w")) > AUDIBLE

"""A private desktop: its own home, X server and session bus, and whatever else a test starts on it."""

import contextlib
import json
import os
import signal
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

# Only a bound on waiting for what must happen. It is under the minute after which the window wakes by itself.
PATIENCE = 45

# It names no services, so nothing is on the bus but what a test starts.
BUS = """<busconfig>
  <type>session</type>
  <listen>unix:path={socket}</listen>
  <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
</busconfig>"""


class Desk:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.processes: list[subprocess.Popen[bytes]] = []
        # Nothing else is inherited, so that no program finds the real desktop.
        self.environment = {
            "PATH": "/usr/bin:/bin",
            "HOME": str(home),
            "XDG_RUNTIME_DIR": str(home),
            "LC_ALL": "C.UTF-8",
            "GSETTINGS_BACKEND": "memory",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={home}/bus",
            "PULSE_SERVER": f"unix:{home}/sound",
            "WINIT_X11_SCALE_FACTOR": "1",
        }

    def open(self) -> None:
        self.write(".asoundrc", "pcm.!default { type pulse }\nctl.!default { type pulse }\n")
        self.start(
            "dbus-daemon", "--nofork", "--config-file", self.write("bus.conf", BUS.format(socket=self.home / "bus"))
        )
        self.wait_for("the bus", (self.home / "bus").exists)
        screen = ["-screen", "0", "1920x1440x24"]
        self.start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", *screen, output="display")
        self.environment["DISPLAY"] = ":" + self.wait_for("the X server", lambda: self.read("display").strip())

    def close(self) -> None:
        for process in reversed(self.processes):
            self.stop(process)

    def write(self, name: str, text: str) -> str:
        """Returns the file's path."""
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return str(path)

    def read(self, name: str) -> str:
        path = self.home / name
        return path.read_text(errors="replace") if path.exists() else ""

    def start(self, *command: str, output: str = "log", **variables: str) -> subprocess.Popen[bytes]:
        """Starts a program that runs until the desk is closed."""
        with open(self.home / output, "ab") as printed, open(self.home / "log", "ab") as log:
            process = subprocess.Popen(
                command,
                env=self.environment | variables,
                cwd=self.home,
                stdin=subprocess.DEVNULL,
                stdout=printed,
                stderr=log,
                start_new_session=True,
            )
        self.processes.append(process)
        return process

    def stop(self, process: subprocess.Popen[bytes]) -> None:
        """Ends a program, with all that it has started."""
        self.processes.remove(process)
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        try:
            process.wait(PATIENCE)
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            process.wait()

    def attempt(self, *command: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            command, env=self.environment, cwd=self.home, capture_output=True, text=True, timeout=PATIENCE, check=False
        )

    def run(self, *command: str) -> str:
        """What a program prints. It must succeed."""
        ended = self.attempt(*command)
        assert ended.returncode == 0, f"{command}: {ended.stderr}"
        return ended.stdout

    def wait_for(self, what: str, look: Callable[[], T | None]) -> T:
        began = time.monotonic()
        while not (found := look()):
            if time.monotonic() - began > PATIENCE:
                shown = [it["value"] or it["label"] for it in json.loads(self.read("controls") or "[]")]
                raise AssertionError(f"no sign of {what}\n{self.read('log')[-2000:]}\n{sorted(set(shown))}")
            time.sleep(0.05)
        return found

    def press(self, *keys: str) -> None:
        """Keys by xdotool's names."""
        self.run("xdotool", "key", *keys)

    def type(self, text: str) -> None:
        """A line break is Enter."""
        self.run("xdotool", "type", "--", text.replace("\n", "\r"))

    def call(self, service: str, path: str, method: str, *arguments: str) -> bool:
        """Calls a method on the session bus, and says whether that worked."""
        command = ["dbus-send", "--session", "--print-reply", f"--dest={service}", path, method, *arguments]
        return self.attempt(*command).returncode == 0

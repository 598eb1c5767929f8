"""Sway, in a window that fills the desk's X server. Keys and clicks reach it from there, and the game from it."""

import os
import shutil
from pathlib import Path

from PIL import Image

from desk import Desk

SETTINGS = """
xwayland disable
swaybg_command -
default_border none
output * resolution {width}x{height} scale {scale}
"""


def start_sway(desk: Desk, width: int, height: int, scale: int = 1) -> None:
    """The size is in pixels."""
    settings = desk.write("sway/settings", SETTINGS.format(width=width, height=height, scale=scale))
    folder = desk.home / "sway"
    command = ["sway", "--config", settings]
    if os.getuid() == 0:
        # Sway does not run as root.
        desk.home.chmod(0o711)
        shutil.chown(folder, "nobody")
        command = ["setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups", *command]
    desk.start(*command, XDG_RUNTIME_DIR=str(folder), WLR_BACKENDS="x11", WLR_RENDERER="pixman")
    socket = desk.wait_for("the compositor", lambda: next(folder.glob("wayland-?"), None))
    desk.environment["WAYLAND_DISPLAY"] = str(socket)
    desk.environment["SWAYSOCK"] = str(desk.wait_for("its controls", lambda: next(folder.glob("sway-ipc*"), None)))
    # With no window manager, keys go to the window under the pointer.
    desk.run("xdotool", "mousemove", "1", "1")


def screenshot(desk: Desk, name: str) -> Image.Image:
    """What the compositor shows. It is also kept in the folder that FALL_IN_PICTURES names, if any."""
    path = Path(os.environ.get("FALL_IN_PICTURES", desk.home)) / f"{name}.png"
    desk.run("grim", str(path))
    return Image.open(path).convert("RGB")

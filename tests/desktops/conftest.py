"""Gives each test a desk of its own."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

import pytest

from desk import Desk


@pytest.fixture
def desk() -> Iterator[Desk]:
    # Not pytest's own folder, whose path is too long for a socket.
    with tempfile.TemporaryDirectory(prefix="desk-") as home:
        desk = Desk(Path(home))
        try:
            desk.open()
            yield desk
        finally:
            desk.close()

"""A screen reader's side of AT-SPI. It is a program, because the library keeps to the first bus that it finds.

reader.py names        prints the name of everything in the game's window
reader.py press NAME   presses the button of that name
reader.py listen       prints what the game announces, until it is stopped
"""

import sys
from collections.abc import Iterator
from typing import Any

import pyatspi


def under(node: Any) -> Iterator[Any]:
    for child in node:
        if child is not None:
            yield child
            yield from under(child)


def main(wish: str, name: str = "") -> None:
    nodes = under(pyatspi.Registry.getDesktop(0))
    if wish == "names":
        print("\n".join(node.name for node in nodes))
    elif wish == "press":
        button = next(node for node in nodes if node.name == name and node.getRole() == pyatspi.ROLE_PUSH_BUTTON)
        button.queryAction().doAction(0)
    else:
        pyatspi.Registry.registerEventListener(lambda event: print(event.any_data, flush=True), "object:announcement")
        print("listening", flush=True)
        pyatspi.Registry.start()


if __name__ == "__main__":
    main(*sys.argv[1:])

"""The monkey's events. They follow from the seed and the program's actions, and nothing it sees.

Each is a line: a command of xdotool's, or one of these.

  at X Y [COMMAND…]     moves to a place in the active window first
  resize WIDTH HEIGHT   the active window
  action NAME [TEXT]    in a dialog, which has no actions, presses Escape
  choose [NAME]         what file choosers answer from now on; without a name they are cancelled
"""

from random import Random
from typing import Iterator

KEYS = """space space space period comma Next Prior Home End Left Right Up Down Return Return Tab
    Tab shift+Tab Escape Escape Delete BackSpace plus minus f x y greater less F2 F3 F4 F5 F9 F10
    Menu t ctrl+w ctrl+shift+t
    shift+Left shift+Right shift+Up shift+Down ctrl+Up ctrl+Down ctrl+z ctrl+z ctrl+shift+z ctrl+a
    ctrl+x ctrl+c ctrl+v ctrl+v ctrl+e ctrl+s ctrl+o ctrl+d ctrl+f ctrl+t ctrl+Tab
    g m r w shift+w shift+Delete""".split()
TEXTS = ["0", "7", "300", "99999999999999999999", "-1", "gun", "B36/S23", "B2/S", "B0", "<b>&",
         "[[1,1],[1,0]]", "[[1,2"]
SAMPLES = ["acorn.rle", "beacon.rle"]
FILES = ["", *SAMPLES, "a.rle", "b.gif", "c.pdf", "d.mc", "e.png", "f.svg", "g.py", "no/h.cells"]
PATTERNS = ["library:acorn", "library:eater", "library:puffer-train", "library:seeds-moon",
            "library:highlife-replicator"]
TARGETS = {
    "win.view": ["walkthrough", "walkthrough", "board", "board", "board", "practice"],
    "win.input": ["input:glider", "input:beacon", "input:custom"],
    "win.load-pattern": PATTERNS,
    "win.stamp-pattern": PATTERNS,
    "win.tool": ["draw", "erase", "text", "select", "move"],
    "win.panel-page": ["facts", "board"],
    "win.set-rule": ["B3/S23", "B36/S23", "B2/S", "B1357/S1357"],
    "win.copy-as": ["rle", "matrix", "cells"],
    "app.theme": ["light", "dark"],
}


def locate(place: str, length: int) -> int:
    """A place is a share of the length, or pixels from its start, or if negative from its end."""
    return int(float(place) * length) if "." in place else int(place) % length


def draw_place(random: Random) -> str:
    """Anywhere, but more often on the bars at the top and the bottom."""
    y = random.choice([f"{random.random():.3f}"] * 5 + ["26", "-30"])
    return f"at {random.random():.3f} {y}"


def draw_drag(random: Random) -> Iterator[str]:
    button = random.choice([1, 1, 1, 2, 3])
    shift = " keydown shift" if random.random() < 0.2 else ""
    yield f"{draw_place(random)}{shift} mousedown {button}"
    for _ in range(random.randint(1, 3)):
        yield draw_place(random)
        if random.random() < 0.1:
            # With Shift, that key would open GTK's inspector.
            yield "key " + random.choice([key for key in KEYS if key != "ctrl+d"])
    yield f"mouseup {button} keyup shift"


def draw_action(random: Random, name: str, takes_text: bool) -> str:
    return f"action {name} {random.choice(TARGETS.get(name, TEXTS)) if takes_text else ''}".strip()


def draw(seed: int, actions: dict[str, bool]) -> Iterator[str]:
    """Without end. actions says of each whether it takes a text."""
    random = Random(seed)
    shares = dict(click=28, drag=10, keys=25, text=4, resize=1, action=24, view=3, choose=3,
                  export=2)
    while True:
        match random.choices(list(shares), list(shares.values()))[0]:
            case "click":
                times, button = random.choice([1, 1, 1, 2, 5]), random.choice("1111111111234455")
                yield f"{draw_place(random)} click --delay 5 --repeat {times} {button}"
            case "drag":
                yield from draw_drag(random)
            case "keys":
                yield "key " + " ".join(random.choices(KEYS, k=random.randint(1, 3)))
            case "text":
                yield "type --delay 2 -- " + random.choice(TEXTS)
                yield from ["key Return"] * random.randint(0, 1)
            case "resize":
                yield f"resize {random.randint(600, 1400)} {random.randint(450, 900)}"
            case "action":
                yield draw_action(random, *random.choice(sorted(actions.items())))
            case "view":
                yield draw_action(random, "win.view", True)
            case "choose":
                yield f"choose {random.choice(FILES)}".strip()
            case "export":
                # Chance alone would seldom get through the dialog.
                yield from ["action win.export", "key Return"]

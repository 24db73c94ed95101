"""Time `psibang play` to its first screen, beside a bare Textual app, in a pseudo-terminal. Unix only.

Usage: python benchmarks/startup.py [SCENARIO] [TIMES]
"""

import os
import pty
import statistics
import subprocess
import sys
import tempfile
import termios
import time

BARE = """
from textual.app import App
from textual.widgets import Static

class Bare(App):
    def compose(self):
        yield Static("Humanity")

Bare().run()
"""
#: Both first screens show this word.
DRAWN = b"Humanity"


def seconds_to_first_screen(command):
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    with tempfile.TemporaryDirectory() as folder:
        env = {**os.environ, "TERM": "xterm-256color", "PSIBANG_SAVES": folder}
        env["PSIBANG_CONFIG"] = f"{folder}/settings.yaml"
        env.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
        start = time.perf_counter()
        child = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=env)
        os.close(theirs)
        drawn = b""
        while DRAWN not in drawn:
            drawn += os.read(ours, 65536)
        seconds = time.perf_counter() - start
        child.kill()
        child.wait()
    os.close(ours)
    return seconds


def main(scenario="last-ferry", times="15"):
    from psibang.scenario import load

    character = next(iter(load(scenario).characters))
    commands = {
        "bare Textual app": [sys.executable, "-c", BARE],
        f"psibang play {scenario}": [
            sys.executable,
            "-m",
            "psibang",
            "play",
            scenario,
            "--character",
            character,
        ],
    }
    timings = {name: [] for name in commands}
    for _ in range(int(times)):  # turn about, so that both meet the same load
        for name, command in commands.items():
            timings[name].append(seconds_to_first_screen(command))
    bare, ours = (statistics.median(seconds) for seconds in timings.values())
    for name, seconds in zip(commands, (bare, ours), strict=True):
        print(f"{name}: {seconds * 1000:.0f} ms")
    print(f"ratio: {ours / bare:.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Holding off the garbage collector on the way to a story's first screen.

Nearly all that is made on the way, such as modules and the scenario, lives to the end: a pass frees little.
"""

import gc

import click


def begin() -> None:
    gc.disable()
    click.get_current_context().call_on_close(gc.enable)


def end() -> None:
    if not gc.isenabled():
        gc.freeze()  # or the first pass would go through it all
        gc.enable()

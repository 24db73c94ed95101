"""From a typed line to a command, knowing only what the player can name.

Nothing is imported here, so that a view can use `scope` before the word lists are read.
"""

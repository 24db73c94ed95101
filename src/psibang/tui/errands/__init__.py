"""What the player can ask for that takes more than one screen, each written straight through.

An errand imports its screens when it runs, so that start-up pays for the first screen only.
"""

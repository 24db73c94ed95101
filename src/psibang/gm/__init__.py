"""The GM emulator: every choice that a referee would make, from tables and state."""

"""Saved sessions, as folders of TinyDB files. `docs/saves.md` describes the format."""

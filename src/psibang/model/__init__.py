"""The words, story data, state, events and view types that every other layer shares."""

"""From a file's bytes to a tree of text in which every part knows its line."""

"""The format, key by key, and the part of the compiled scenario that each record becomes."""

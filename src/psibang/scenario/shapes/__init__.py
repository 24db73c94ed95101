"""The parts that the format is declared in.

One declaration reads a node, reports what is wrong with it and gives its JSON Schema. A validation library
would discard a whole entry at its first fault; a shape reads on, so that every problem shows at once.
"""

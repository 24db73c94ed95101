"""The parts that screens are made of. They know the view's types, and nothing of sessions."""

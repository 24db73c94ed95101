"""From a typed line to events, and from the state to what the player may see."""

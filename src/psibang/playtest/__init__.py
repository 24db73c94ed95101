"""Bots play a scenario many times, and what they meet is counted, compared and reported."""

"""Screens show things and take wishes. The errands carry the wishes out."""

"""Turns a video of a room into an arena: plain stages, and a thin Temporal layer over them."""

"""Models, lights and films the built-in rooms. All lengths are metres, with +y up."""

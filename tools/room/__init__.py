"""Models, lights and films the built-in dorm room. All lengths are metres, with +y up."""

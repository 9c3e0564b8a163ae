"""From photos of a person to a fighter. docs/photo-fighters.md describes the method."""

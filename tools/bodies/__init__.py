"""Makes the built-in fighters. Body space: metres, +x left, +y up, +z forward."""

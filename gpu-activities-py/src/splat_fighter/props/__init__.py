"""Finding the furniture in a room, and taking it out. docs/props.md describes each step."""

# Plaster rolls off a wall that a body has struck.
version: 1
colour: "#d9cdb8"
emitters:
  - name: dust
    shape: { kind: donut, radius: 0.24 }
    count: 12
    life: [30, 38]
    speed: [1.5, 3.2]
    drag: 5
    look: puff
    spin: 40
    length: [0.15, 0.43]
    width: [0.12, 0.34]
    variety: 0.25
    opacity: 0.6
    at: [-0.1, 0, 0]
    affectors:
      - { kind: wind, velocity: [-0.7, -0.1, 0] }
      - { kind: fade, out: 1 }

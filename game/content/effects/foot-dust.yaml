# A foot pushes off hard.
version: 1
colour: "#d9cdb8"
emitters:
  - name: dust
    shape: { kind: donut, radius: 0.13 }
    axis: [0, 1, 0]
    count: 6
    life: [13, 16]
    speed: [1.7, 3.7]
    drag: 11
    look: puff
    spin: 40
    length: [0.07, 0.19]
    width: [0.05, 0.15]
    variety: 0.25
    opacity: 0.36
    at: [0, 0.05, 0]
    affectors:
      - { kind: wind, velocity: [0, 0.8, 0] }
      - { kind: fade, out: 1 }

# A body meets the floor.
version: 1
colour: "#d9cdb8"
emitters:
  - name: wave
    look: ring
    facing: floor
    life: 12
    length: [0.4, 1.15]
    opacity: 0.5
    thickness: 0.4
    affectors:
      - { kind: fade, out: 1 }
  - name: dust
    shape: { kind: donut, radius: 0.28 }
    axis: [0, 1, 0]
    count: 14
    life: [26, 32]
    speed: [2.1, 4.5]
    drag: 6
    look: puff
    spin: 40
    length: [0.14, 0.38]
    width: [0.1, 0.3]
    variety: 0.25
    opacity: 0.55
    at: [0, 0.08, 0]
    affectors:
      - { kind: wind, velocity: [0, 0.8, 0] }
      - { kind: fade, out: 1 }

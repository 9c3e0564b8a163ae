# A tall ring on the wall, and chips that fall from it.
version: 1
colour: "#ffc98a"
emitters:
  - name: flash
    look: glow
    life: 8
    length: [1.2, 0.84]
    heat: [1, 0]
    affectors:
      - { kind: fade, out: 0.75 }
  - name: ring
    look: ring
    life: 14
    length: [0.24, 0.9]
    width: [0.8, 3]
    opacity: 0.9
    heat: 0.6
    affectors:
      - { kind: fade, out: 1 }
  - name: chips
    shape: { kind: cone, degrees: 90 }
    axis: [-1, 0, 0]
    count: 26
    life: [20, 28]
    speed: [9, 19]
    drag: 6
    look: streak
    facing: motion
    length: [0.45, 0.03]
    width: [0.04, 0.018]
    heat: [1, 0.3]
    affectors:
      - { kind: gravity, strength: 18 }
      - { kind: fade, out: 0.4 }

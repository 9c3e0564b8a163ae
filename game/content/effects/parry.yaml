# A green ripple.
version: 1
colour: "#25e07a"
emitters:
  - name: flash
    look: glow
    life: 8
    length: [0.9, 0.63]
    heat: [1, 0]
    affectors:
      - { kind: fade, out: 0.75 }
  - name: ripple
    look: ring
    life: 14
    length: [0.6, 1.8]
    width: [0.2, 0.6]
    opacity: 0.9
    heat: 0.6
    affectors:
      - { kind: fade, out: 1 }
  - name: sparks
    shape: { kind: cone, degrees: 35 }
    axis: [0, 1, 0]
    count: 16
    life: [14, 20]
    speed: [11, 25]
    drag: 9
    look: streak
    facing: motion
    length: [0.38, 0.03]
    width: [0.04, 0.018]
    heat: [1, 0.3]
    affectors:
      - { kind: fade, out: 0.4 }

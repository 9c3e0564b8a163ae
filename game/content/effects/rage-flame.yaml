# It plays at each of ten joints, for as long as the rage lasts.
version: 1
colour: "#ff1e0a"
emitters:
  - name: flame
    shape: { kind: box, size: [0.24, 0, 0] }
    at: [0, 0, -0.15]
    axis: [0, 1, 0]
    repeats: true
    life: 34
    speed: 0.5
    look: glow
    length: [0.2, 0.1]
    width: 0.3
    opacity: 0.4
    affectors:
      - { kind: fade, in: 0.3, out: 0.4 }
  - name: ember
    shape: { kind: box, size: [0.36, 0, 0] }
    at: [0, 0, 0.1]
    axis: [0, 1, 0]
    repeats: true
    life: [28, 38]
    speed: [0.5, 1]
    look: streak
    facing: motion
    length: 0.035
    width: 0.008
    colour: "#ff5a14"
    heat: 0.7
    affectors:
      - { kind: wind, velocity: [0.15, 0.2, 0] }
      - { kind: fade, in: 0.3, out: 0.4 }

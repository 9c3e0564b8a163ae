# A violet cross.
version: 1
colour: "#c53bff"
emitters:
  - name: shock wave
    look: ring
    life: 11
    length: [0.165, 0.688]
    width: [0.3, 1.25]
    opacity: 0.9
    heat: 0.6
    leastForce: 0.35
    affectors:
      - { kind: fade, out: 1 }
  - name: flash
    look: glow
    life: 8
    length: [0.9, 0.63]
    heat: [1, 0]
    affectors:
      - { kind: fade, out: 0.75 }
  - name: first stroke
    look: streak
    life: 10
    degrees: 49
    length: [0.96, 1.6]
    width: [0.12, 0.005]
    heat: 1
  - name: second stroke
    look: streak
    life: 10
    degrees: -49
    length: [0.96, 1.6]
    width: [0.12, 0.005]
    heat: 1
    delay: 2
  - name: sparks
    shape: { kind: cone, degrees: 75 }
    count: 18
    life: [14, 20]
    speed: [9, 20]
    drag: 9
    look: streak
    facing: motion
    length: [0.3, 0.03]
    width: [0.04, 0.018]
    heat: [1, 0.3]
    affectors:
      - { kind: gravity, strength: 5 }
      - { kind: fade, out: 0.4 }

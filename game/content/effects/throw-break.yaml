# A cyan upright flare, with sparks to both sides.
version: 1
colour: "#3fe6ff"
emitters:
  - name: flash
    look: glow
    life: 8
    length: [1, 0.7]
    heat: [1, 0]
    affectors:
      - { kind: fade, out: 0.75 }
  - name: flare
    look: streak
    life: 11
    degrees: 90
    length: [1.44, 2.4]
    width: [0.12, 0.005]
    heat: 1
  - name: ring
    look: ring
    life: 13
    length: [0.3, 1.5]
    opacity: 0.9
    heat: 0.6
    affectors:
      - { kind: fade, out: 1 }
  - name: sparks onwards
    shape: { kind: cone, degrees: 20 }
    count: 10
    life: [14, 20]
    speed: [12, 27]
    drag: 9
    look: streak
    facing: motion
    length: [0.42, 0.03]
    width: [0.04, 0.018]
    heat: [1, 0.3]
    affectors:
      - { kind: fade, out: 0.4 }
  - name: sparks back
    shape: { kind: cone, degrees: 20 }
    axis: [-1, 0, 0]
    count: 10
    life: [14, 20]
    speed: [12, 27]
    drag: 9
    look: streak
    facing: motion
    length: [0.42, 0.03]
    width: [0.04, 0.018]
    heat: [1, 0.3]
    affectors:
      - { kind: fade, out: 0.4 }

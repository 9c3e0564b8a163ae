# A small blue shield, at the forearms that take the strike.
version: 1
colour: "#1450ff"
emitters:
  - name: flash
    look: glow
    life: 5
    length: [0.55, 0.39]
    heat: [1, 0]
    at: [-0.33, 0, 0]
    affectors:
      - { kind: fade, out: 0.75 }
  - name: shield
    look: ring
    life: 9
    length: [0.189, 0.399]
    width: [0.45, 0.95]
    opacity: 0.9
    heat: 0.6
    at: [-0.33, 0, 0]
    affectors:
      - { kind: fade, out: 1 }
  - name: sparks
    shape: { kind: cone, degrees: 80 }
    axis: [-1, 0, 0]
    count: 10
    life: [8, 12]
    speed: [9, 21]
    drag: 15
    look: streak
    facing: motion
    length: [0.19, 0.03]
    width: [0.04, 0.018]
    heat: [1, 0.3]
    at: [-0.33, 0, 0]
    affectors:
      - { kind: gravity, strength: 15 }
      - { kind: fade, out: 0.4 }

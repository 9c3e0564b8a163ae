# Where a stop has just been cleared, or a hazard has gone off. It takes that gate's colour.
version: 1
colour: "#2fb4ff"
emitters:
  - name: flash
    life: 10
    length: [0.9, 0.6]
    heat: [1, 0]
    affectors:
      - { kind: fade, out: 0.75 }
  - name: wave
    look: ring
    facing: floor
    life: 22
    length: [0.5, 1.5]
    heat: 0.6
    affectors:
      - { kind: fade }
  - name: shards
    count: 26
    life: [18, 30]
    speed: [3, 7]
    drag: 4
    look: streak
    facing: motion
    length: [0.18, 0.04]
    width: 0.025
    heat: [1, 0.2]
    affectors:
      - { kind: gravity, strength: 5 }
      - { kind: fade, out: 0.4 }

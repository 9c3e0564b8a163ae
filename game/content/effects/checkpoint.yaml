# A ring of light to run into. It is played at the size of its radius.
version: 1
colour: "#2fb4ff"
emitters:
  - name: ring
    look: ring
    facing: floor
    repeats: true
    life: 60
    length: 1.05
    heat: 0.5
    thickness: 0.3
  - name: pool
    facing: floor
    repeats: true
    life: 60
    length: 1.2
    opacity: 0.4
  - name: column
    at: [0, 1.7, 0]
    repeats: true
    life: 60
    length: 0.9
    width: 2.6
    opacity: 0.3
  - name: beams
    shape: { kind: donut, radius: 0.95 }
    at: [0, 0.5, 0]
    axis: [0, 1, 0]
    count: 22
    repeats: true
    life: [34, 50]
    look: streak
    degrees: 90
    length: [0.5, 0.7]
    width: 0.035
    heat: 0.6
    affectors:
      - { kind: gravity, strength: -9 }
      - { kind: fade, in: 0.2, out: 0.5 }

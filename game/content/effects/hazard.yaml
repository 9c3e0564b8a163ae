# A fire to step round or to jump. It is played at the size of its radius.
version: 1
colour: "#ff1e0a"
emitters:
  - name: scorch
    look: puff
    facing: floor
    repeats: true
    life: 600
    length: 1.5
    colour: "#200000"
    opacity: 0.8
  - name: ring
    look: ring
    facing: floor
    repeats: true
    life: 60
    length: 1.1
    heat: 0.3
    thickness: 0.35
  - name: flames
    shape: { kind: box, size: [1.3, 0, 1.3] }
    at: [0, 0.2, 0]
    axis: [0, 1, 0]
    count: 20
    repeats: true
    life: [20, 32]
    speed: [2.5, 5]
    length: [0.42, 0.12]
    width: [0.6, 0.4]
    colour: "#ff5a0a"
    heat: [1, 0.3]
    opacity: 0.8
    affectors:
      - { kind: towards, point: [0, 2.4, 0], strength: 0.5 }
      - { kind: fade, in: 0.2, out: 0.4 }

# A pad that speeds a runner up. It is played at the size of its radius.
version: 1
colour: "#25e07a"
emitters:
  - name: pool
    facing: floor
    repeats: true
    life: 60
    length: 1.25
    opacity: 0.75
  - name: ring
    look: ring
    facing: floor
    repeats: true
    life: 60
    length: 1
    heat: 0.4
    thickness: 0.25
  - name: ripple
    look: ring
    facing: floor
    repeats: true
    life: 26
    length: [0.1, 1]
    heat: 0.7
    thickness: 0.3
  - name: motes
    shape: { kind: box, size: [1.2, 0, 1.2] }
    axis: [0, 1, 0]
    count: 8
    repeats: true
    life: [20, 30]
    speed: [2, 3.5]
    look: streak
    facing: motion
    length: 0.18
    width: 0.03
    heat: 0.6
    affectors:
      - { kind: fade, out: 0.5 }

# A red star with a long level flare, and sparks all round.
version: 1
colour: "#ff1805"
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
    life: 9
    length: [1, 0.7]
    heat: [1, 0]
    affectors:
      - { kind: fade, out: 0.75 }
  - name: spikes
    shape: { kind: donut, radius: 0.29 }
    axis: [0, 0, 1]
    count: 9
    life: 8
    speed: [2.3, 4.8]
    look: streak
    facing: motion
    length: 0.48
    width: [0.12, 0.005]
    variety: 0.35
    heat: 1
  - name: flare
    look: streak
    life: 11
    degrees: 5
    length: [1.56, 2.6]
    width: [0.12, 0.005]
    heat: 1
  - name: sparks
    shape: { kind: sphere, radius: 0.1 }
    count: 31
    life: [17, 24]
    speed: [9, 20]
    drag: 8
    look: streak
    facing: motion
    length: [0.35, 0.03]
    width: [0.04, 0.018]
    heat: [1, 0.3]
    affectors:
      - { kind: gravity, strength: 4 }
      - { kind: fade, out: 0.4 }

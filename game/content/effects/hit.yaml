# A fiery star. A heavy blow adds a shock wave.
version: 1
colour: "#ff6a0a"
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
    length: [0.8, 0.56]
    heat: [1, 0]
    affectors:
      - { kind: fade, out: 0.75 }
  - name: spikes
    shape: { kind: donut, radius: 0.22 }
    axis: [0, 0, 1]
    count: 7
    life: 8
    speed: [1.7, 3.6]
    look: streak
    facing: motion
    length: 0.36
    width: [0.12, 0.005]
    variety: 0.35
    heat: 1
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

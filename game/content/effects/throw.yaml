# Small and flat, so that the body that it is about can be seen.
version: 1
colour: "#ff500a"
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
    life: 6
    length: [0.55, 0.39]
    heat: [1, 0]
    affectors:
      - { kind: fade, out: 0.75 }
  - name: spikes
    shape: { kind: donut, radius: 0.13 }
    axis: [0, 0, 1]
    count: 9
    life: 6
    speed: [1.4, 2.9]
    look: streak
    facing: motion
    length: 0.22
    width: [0.12, 0.005]
    variety: 0.35
    heat: 1
  - name: flare
    look: streak
    life: 9
    length: [1.08, 1.8]
    width: [0.12, 0.005]
    heat: 1
  - name: sparks
    shape: { kind: cone, degrees: 85 }
    axis: [0, 1, 0]
    count: 29
    life: [17, 24]
    speed: [7, 16]
    drag: 8
    look: streak
    facing: motion
    length: [0.27, 0.03]
    width: [0.04, 0.018]
    heat: [1, 0.3]
    affectors:
      - { kind: gravity, strength: 7 }
      - { kind: fade, out: 0.4 }

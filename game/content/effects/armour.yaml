# A silver shell, and sparks that fall.
version: 1
colour: "#7f8aa3"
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
  - name: shell
    look: ring
    life: 12
    length: [0.51, 0.57]
    width: [0.85, 0.95]
    opacity: 0.9
    heat: 0.6
    affectors:
      - { kind: fade, out: 1 }
  - name: flare
    look: streak
    life: 8
    degrees: 90
    length: [0.78, 1.3]
    width: [0.12, 0.005]
    heat: 1
  - name: sparks
    shape: { kind: cone, degrees: 45 }
    axis: [-0.8, 0.6, 0]
    count: 21
    life: [17, 24]
    speed: [7, 16]
    drag: 8
    look: streak
    facing: motion
    length: [0.27, 0.03]
    width: [0.04, 0.018]
    heat: [1, 0.3]
    affectors:
      - { kind: gravity, strength: 20 }
      - { kind: fade, out: 0.4 }

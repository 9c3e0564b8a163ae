# Light rushes in on the fighter, and then bursts out.
version: 1
colour: "#ff1e0a"
emitters:
  - name: halo
    at: [0, 0, -0.45]
    life: 26
    look: glow
    length: 1.4
    heat: 0.3
    affectors:
      - { kind: fade, in: 0.3, out: 0.45 }
  - name: rays
    shape: { kind: donut, radius: 2.2, thickness: 0.8 }
    at: [0, 0, -0.45]
    axis: [0, 0, 1]
    count: 20
    life: [8, 14]
    speed: -3
    look: streak
    facing: motion
    length: 0.5
    width: 0.022
    heat: 0.5
    affectors:
      - { kind: towards, point: [0, 0, -0.45], strength: 0.65 }
      - { kind: fade, in: 0.3, out: 0.3 }
  - name: more rays
    shape: { kind: donut, radius: 2.2, thickness: 0.8 }
    at: [0, 0, -0.45]
    axis: [0, 0, 1]
    count: 20
    delay: 7
    life: [8, 14]
    speed: -3
    look: streak
    facing: motion
    length: 0.5
    width: 0.022
    heat: 0.5
    affectors:
      - { kind: towards, point: [0, 0, -0.45], strength: 0.65 }
      - { kind: fade, in: 0.3, out: 0.3 }
  - name: floor rings
    look: ring
    life: 13
    length: [0.3, 1.6]
    opacity: 0.9
    heat: 0.6
    facing: floor
    count: 3
    over: 18
    affectors:
      - { kind: fade, out: 1 }
  - name: flash
    look: glow
    life: 8
    length: [0.54, 0.38]
    heat: [1, 0]
    at: [0, 0.15, 0.3]
    affectors:
      - { kind: fade, out: 0.75 }
  - name: flare
    at: [0, 0.15, 0.3]
    look: streak
    life: 12
    length: [0.85, 1.45]
    width: [0.07, 0.003]
    heat: 1
  - name: burst
    look: ring
    life: 12
    length: [0.18, 1]
    opacity: 0.9
    heat: 0.6
    delay: 13
    at: [0, 0.15, 0.3]
    affectors:
      - { kind: fade, out: 1 }
  - name: sparks
    shape: { kind: sphere, radius: 0.1 }
    at: [0, 0.15, 0.3]
    count: 28
    delay: 13
    life: [9, 12]
    speed: [8, 18]
    drag: 15
    look: streak
    facing: motion
    length: [0.17, 0.02]
    width: [0.022, 0.01]
    heat: [1, 0.3]
    affectors:
      - { kind: fade, out: 0.4 }

# A prop breaks. It is played at the prop's size, and in the prop's colour.
version: 1
colour: "#a9743f"
emitters:
  - name: dust
    shape: { kind: sphere, radius: 0.12 }
    count: 10
    life: [30, 38]
    speed: [1, 2.4]
    drag: 5
    look: puff
    length: [0.12, 0.3]
    colour: "#d9cdb8"
    opacity: 0.4
    affectors:
      - { kind: fade, out: 1 }
  - name: splinters
    count: 34
    life: [22, 32]
    speed: [3, 9]
    drag: 6
    look: streak
    spin: 700
    degrees: 40
    length: 0.08
    width: 0.03
    variety: 0.5
    affectors:
      - { kind: gravity, strength: 6 }
      - { kind: fade, out: 0.35 }

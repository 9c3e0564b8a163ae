# Round a prop that can be picked up. It is played at the size of its footprint.
version: 1
colour: "#ffc93c"
emitters:
  - name: ring
    look: ring
    facing: floor
    repeats: true
    life: 50
    length: 1
    opacity: 0.6
    thickness: 0.1
  - name: pulse
    look: ring
    facing: floor
    repeats: true
    life: 50
    length: [1.3, 1]
    opacity: 0.5
    thickness: 0.1
    affectors:
      - { kind: fade, in: 0.6, out: 0.3 }

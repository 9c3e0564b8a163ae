# A bullseye at the height of the chest. It is played at the size of its radius.
version: 1
colour: "#ffb01e"
emitters:
  - name: shade
    look: puff
    repeats: true
    life: 600
    length: 1.5
    colour: "#1a0d00"
    opacity: 0.7
  - name: outer
    look: ring
    repeats: true
    life: 60
    length: 1.15
    heat: 0.5
    thickness: 0.35
  - name: inner
    look: ring
    repeats: true
    life: 60
    length: 0.7
    heat: 0.6
    thickness: 0.45
  - name: eye
    repeats: true
    life: 60
    length: 0.4
    heat: 1
  - name: pulse
    look: ring
    repeats: true
    life: 40
    length: [1.2, 1.9]
    opacity: 0.7
    thickness: 0.12
    affectors:
      - { kind: fade }

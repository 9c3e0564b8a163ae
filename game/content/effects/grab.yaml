# A ring that closes in. No glare: the thrower's arms tell how to break the throw.
version: 1
colour: "#ffe14a"
emitters:
  - name: ring
    look: ring
    life: 10
    length: [1.7, 0.5]
    opacity: 0.9
    heat: 0.6
    affectors:
      - { kind: fade, out: 1 }

name: Pyramid of Light
effects:
  - automatic: true
    from: field
    when: {leaves-field: self, was: face-up}
    do: {destroy: {side: you, name: [Andro Sphinx, Sphinx Teleia], count: all}, to: banished}

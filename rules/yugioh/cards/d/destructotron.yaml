name: Destructotron
effects:
  - name: destroy
    cost: {pay-life: 1000}
    target: {side: opponent, from: spells, face: down}
    do: {destroy: {of: target, face: down}}
  - name: fail
    when: end-phase
    if: &alone {none: {side: you, race: Psychic, except: self}}
    do: {destroy: {of: self, face: up}, if: *alone}

name: Burning Beast
effects:
  - {use: union, to: {name: Freezing Beast}}
  - name: destroy
    when: {deals-battle-damage: host, player: you}
    from: spells
    if: {is: {noted: united}}
    target: {kind: [spell, trap], face: up}
    do: {destroy: {of: target, face: up}}

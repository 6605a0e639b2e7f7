name: Freezing Beast
effects:
  - {use: union, to: {name: Burning Beast}}
  - name: destroy
    when: {deals-battle-damage: host, player: you}
    from: spells
    if: {is: {noted: united}}
    target: {kind: [spell, trap], face: down}
    do: {destroy: {of: target, face: down}}

name: Morphtronic Remoten
effects:
  - name: attack
    limit: turn
    if: {is: {position: attack, negated: false}}
    target: {from: graveyard, kind: monster, archetype: Morphtronic}
    do: {banish: target, and: {to-hand: {from: deck, kind: monster, archetype: Morphtronic, same: {level: target}}, required: true}}
  - name: defense
    limit: turn
    if: {is: {position: defense, negated: false}}
    do:
      send:
        from: hand
        kind: monster
        archetype: Morphtronic
        same: {level: {from: graveyard, kind: monster, archetype: Morphtronic}}
      as: sent
      and:
        to-hand: {from: graveyard, kind: monster, archetype: Morphtronic, same: {level: sent}, except: sent}
        if: {exists: {of: sent, from: graveyard}}

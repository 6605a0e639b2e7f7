name: Phantom of Chaos
effects:
  - continuous: {player: opponent, instead: {of: damage, cause: battle, other: self}}
  - name: copy
    limit: turn
    target: {from: graveyard, kind: monster, subtype: effect, not: {subtype: normal}}
    do:
      banish: target
      if: {is: {face: up}}
      required: true
      as: copied
      and:
        apply:
          becomes: {name: {of: copied}, archetype: {of: copied}}
          original: {atk: {atk: copied, value: printed}}
          effects-of: {card: copied}
          until: end-phase

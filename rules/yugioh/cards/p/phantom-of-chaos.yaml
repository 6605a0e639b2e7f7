name: Phantom of Chaos
nicknames: poc
effects:
  - continuous: {player: opponent, instead: {of: damage, cause: battle, other: self}}
  - name: copy
    limit: turn
    target: {from: graveyard, kind: monster, subtype: effect, not: {subtype: normal}}
    do:
      banish: target
      as: copied
      and:
        apply:
          to: {kind: monster, face: up, not: {except: self}}  # not `self`: what it copied outlasts a later negation
          becomes: {name: {of: copied}, archetype: {of: copied}}
          original: {atk: {atk: copied, value: printed}}
          effects-of: {card: copied}
          until: end-phase

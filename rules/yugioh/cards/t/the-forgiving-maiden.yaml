name: The Forgiving Maiden
effects:
  - cost: {tribute: self}
    target: {from: graveyard, kind: monster, past: {destroyed: any, cause: battle}}
    do: {to-hand: target}
errata:
  - until: 2010-08-31
    erratum: It may also be used ahead of the battle.
    revise:
      1:
        target: null
        do:
          to-hand: {from: graveyard, kind: monster, past: {destroyed: any, cause: battle}}
          required: false
          else: {later: {when: {destroyed-by-battle: {owned-by: you}, to: graveyard}, until: turn, do: {to-hand: {of: subject, count: 1}}}}

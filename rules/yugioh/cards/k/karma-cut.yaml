name: Karma Cut
nicknames: karma
effects:
  - cost: {discard: {count: 1}}
    target: {side: opponent, kind: monster, face: up}
    do:
      banish: {of: target, side: opponent, face: up}
      as: cut
      then: {banish: {from: graveyard, side: opponent, same: {name: cut}, count: all}}
errata:
  - from: unknown
    erratum: It banishes its target even if that has changed sides.
    revise:
      1:
        do:
          banish: {of: target, face: up}
          as: cut
          then: {banish: {from: graveyard, side: opponent, same: {name: cut}, count: all}}

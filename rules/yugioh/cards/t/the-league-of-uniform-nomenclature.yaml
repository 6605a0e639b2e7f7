name: The League of Uniform Nomenclature
effects:
  - target: {side: you, kind: monster, subtype: normal, level: {max: 2}}
    if: [{may: special-summon}, {room: monsters}]
    do:
      special-summon: {from: deck, same: {name: target}, count: as-many}
      if: {exists: {of: target, face: up}}
      required: false
errata:
  - from: unknown
    erratum: It needs a copy in the deck.
    revise:
      1:
        if: null
        do:
          special-summon: {from: deck, same: {name: target}, count: as-many}
          if: {exists: {of: target, face: up}}
          required: true

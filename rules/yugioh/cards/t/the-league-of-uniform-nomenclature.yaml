name: The League of Uniform Nomenclature
effects:
  - target: {side: you, kind: monster, subtype: normal, level: {max: 2}}
    do: {special-summon: {from: deck, same: {name: target}, count: as-many}, if: {exists: {of: target, face: up}}, required: true}
errata:
  - until: 2010-08-31
    erratum: It may be activated with no copy in the deck.
    revise:
      1:
        if: [{may: special-summon}, {room: monsters}]
        do: {special-summon: {from: deck, same: {name: target}, count: as-many}, if: {exists: {of: target, face: up}}, required: false}

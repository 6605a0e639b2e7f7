name: NEX
effects:
  - cost: {send: {side: you, kind: monster, archetype: Neo-Spacian, face: up}}
    do: {special-summon: {from: extra, level: 4, same: {name: paid}}}
errata:
  - from: unknown
    erratum: It targets its Neo-Spacian, and sends it to the graveyard as it resolves.
    revise:
      1:
        cost: null
        target: {side: you, kind: monster, face: up, archetype: Neo-Spacian, same: {name: {from: extra, level: 4}}}
        do: {send: target, as: sent, and: {special-summon: {from: extra, level: 4, same: {name: sent}}, if: {exists: {of: sent, from: graveyard}}}}

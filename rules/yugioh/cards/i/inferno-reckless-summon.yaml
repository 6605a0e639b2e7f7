name: Inferno Reckless Summon
effects:
  - when: {summoned: {yours: true, face: up, atk: {max: 1500}}, how: special}
    if: [{compare: {count: subject}, equals: 1}, {exists: {side: opponent, kind: monster, face: up}}]
    do:
      - &yours
        special-summon: {from: [hand, deck, graveyard], same: {name: subject}, count: as-many}
        position: attack
        if: &shown {exists: {of: subject, face: up}}
        required: true
      - {send: {from: [hand, deck], same: {name: subject}, summonable: true, count: all}, if: [*shown, &full {not: {room: monsters}}]}
      - who: opponent
        pick: {side: you, kind: monster, face: up}
        as: model
        and:
          - &theirs {special-summon: {from: [hand, deck, graveyard], same: {name: model}, count: as-many}}
          - {send: {from: [hand, deck], same: {name: model}, summonable: true, count: all}, if: *full}
errata:
  - from: unknown
    erratum: Copies that find no room stay where they are.
    revise: {1: {do: [*yours, {who: opponent, pick: {side: you, kind: monster, face: up}, as: model, and: *theirs}]}}

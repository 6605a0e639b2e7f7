name: Reasoning
effects:
  - if: [{may: special-summon}, {room: monsters}, {exists: {from: deck, kind: monster, normal-summonable: true, can-go-to: graveyard}}]
    do:
      - {who: opponent, declare: {min: 1, max: 12}, as: guess}
      - reveal: {until: &find {kind: monster, normal-summonable: true}}
        if: {exists: {from: deck, <<: *find, can-go-to: graveyard}}
        as: dug
        then:
          - send: {of: dug, not: *find}
          - special-summon: {of: dug, <<: *find, not: {level: guess}}
          - send: {of: dug, from: deck}
        else: shuffle
errata:
  - until: 2005-08-31
    erratum: It may be activated with no monster left to find. The deck is then shuffled.
    revise: {1: {if: [{may: special-summon}, {room: monsters}, {exists: {from: deck}}]}}

name: Wild Fire
effects:
  - if: [{exists: {kind: monster}}, {may: special-summon}, {not-done: attack}]
    cost: {pay-life: 500}
    do:
      destroy: {side: you, archetype: Blaze Accelerator, face: up}
      and:
        - &blaze {destroy: {kind: monster, count: all}, then: {summon-token: Wild Fire Token, position: attack}}
        - {apply: {player: you, cannot: declare-attack, until: turn}, if: {happened: {destroyed: {kind: monster}, by-card: {card: {name: Wild Fire}}}}}
errata:
  - from: 2022-03-17
    erratum: It destroys all your Blaze Accelerator cards, and forbids attacks from its activation.
    effects:
      - if: [{exists: {kind: monster}}, {may: special-summon}]
        cost: [{forgo: attack}, {pay-life: 500}]
        do: {destroy: {side: you, archetype: Blaze Accelerator, count: all}, and: *blaze}

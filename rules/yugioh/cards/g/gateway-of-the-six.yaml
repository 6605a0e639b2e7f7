name: Gateway of the Six
counter: bushido
effects:
  - {automatic: true, when: {summoned: {archetype: Six Samurai}, how: [normal, special]}, do: {add-counter: bushido, count: 2}}
  - from: spells
    one-of:
      - name: boost
        cost: {remove-counter: bushido, count: 2, among: {side: you}}
        target: {kind: monster, subtype: effect, archetype: [Six Samurai, Shien]}
        do: {apply: {to: target, gain: {atk: 500}, until: end-phase}}
      - name: search
        cost: {remove-counter: bushido, count: 4, among: {side: you}}
        do: {to-hand: {from: [deck, graveyard], kind: monster, archetype: Six Samurai}}
      - name: revive
        cost: {remove-counter: bushido, count: 6, among: {side: you}}
        target: {from: graveyard, kind: monster, subtype: effect, archetype: Shien}
        do: {special-summon: target}
  - {name: play}

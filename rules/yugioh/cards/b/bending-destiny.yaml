name: Bending Destiny
effects:
  - if:
      - {exists: {side: you, kind: monster, archetype: Fortune Lady}}
      - {none: {side: you, kind: monster, face: up, not: {archetype: Fortune Lady}}}
      - {may: banish}
    one-of:
      - name: card
        answers: {card-activation: true}
        do: {negate-activation: true, and: {banish: answered, as: away, and: &back {later: {when: end-phase, do: {to-hand: away}}}}}
      - {name: summon, when: {summoning: any, how: normal}, do: {negate-summon: true, and: {banish: subject, as: away, and: *back}}}

name: Alchemy Cycle
effects:
  - do:
      pick: {side: you, kind: monster, face: up, where: {compare: {atk: candidate, value: original}, min: 1}, count: all}
      as: base
      and:
        - apply: {to: base, original: {atk: 0}, until: end-phase}
        - later: {when: {destroyed-by-battle: base, to: graveyard}, repeat: true, chain: true, until: turn, do: {draw: 1}}
    counts-as: spell-stats

name: Dimensionhole
effects:
  - target: {side: you, kind: monster}
    do:
      banish: target
      as: away
      and:
        - apply: {player: you, blocks: {zone: monsters}, until: {end-of: draw-phase, turn: you}}
        - later: {when: {standby-phase: you}, do: {bring-back: away}}

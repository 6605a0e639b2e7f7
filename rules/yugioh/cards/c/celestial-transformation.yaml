name: Celestial Transformation
effects:
  - do:
      special-summon: {from: hand, race: Fairy}
      as: fairy
      and:
        - apply: {to: fairy, fix: {atk: {atk: fairy, half: true}}}
        - later: {when: end-phase, do: {destroy: {of: fairy, face: up}}}

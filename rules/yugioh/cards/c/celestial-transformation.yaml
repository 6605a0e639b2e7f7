name: Celestial Transformation
effects:
  - do:
      special-summon: {from: hand, race: Fairy}
      with: {halves: {atk: current}, effects: {automatic: true, always: true, when: end-phase, do: {destroy: self}}}
errata:
  - from: unknown
    erratum: It halves and destroys the monster as a spell, so one that spells do not affect is spared.
    revise:
      1:
        do:
          special-summon: {from: hand, race: Fairy}
          as: fairy
          and:
            - apply: {to: fairy, fix: {atk: {atk: fairy, half: true}}, note: transformed}
            - later: {when: end-phase, do: {destroy: {of: fairy, noted: transformed}}}

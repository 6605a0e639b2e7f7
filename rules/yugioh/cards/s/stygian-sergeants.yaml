name: Stygian Sergeants
synchro: {tuner: {race: Fiend}}
effects:
  - when: {destroys-by-battle: self, to: graveyard}
    optional: true
    do:
      - &gain {apply: {gain: {atk: 800}, until: battle-phase-ends}}
      - {attack-again: self, required: false}
errata:
  - from: unknown
    erratum: Only its first attack earns another.
    revise:
      1:
        do: [*gain, {attack-again: self, if: {compare: {how-often: {attack-declared: self, within: [turn, stay]}}, max: 1}}]

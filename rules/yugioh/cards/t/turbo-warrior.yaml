name: Turbo Warrior
synchro: {tuner: {name: Turbo Synchron}}
effects:
  - when: {attack-declared: self}
    if: {exists: {of: attack-target, face: up, subtype: synchro, level: {min: 6}}}
    do: {apply: {to: attack-target, fix: {atk: {atk: attack-target, half: true}}, until: damage-step}}
  - continuous: {immune: {against: targeting, by-card: {kind: monster, card: {level: {max: 6}}}}}
errata:
  - from: unknown
    erratum: The halving also ends if the attack stops before its damage step.
    revise:
      1:
        do:
          apply:
            to: attack-target
            fix: {atk: {atk: attack-target, half: true}}
            until: {end-of: damage-step, no-longer: {exists: {of: self, attacking: true}}}

name: Max Warrior
effects:
  - {if: [{during: damage-step}, {is: {battling: {as: attacker, with: {kind: monster}}}}], continuous: {gain: {atk: 400}}}
  - when: {destroys-by-battle: self}
    do:
      apply:
        fix: {level: 2}
        original: {atk: {atk: self, value: original, half: true}, def: {def: self, value: original, half: true}}
        until: {end-of: standby-phase, turn: you, no-longer: {not: [{turn: you}, {during: main}]}}

name: Ogre of the Scarlet Sorrow
effects:
  - when: {attack-declared: opponent, how: direct}
    from: hand
    if: {compare: {how-often: {attack-declared: opponent, how: direct, within: phase}}, equals: 2}
    optional: true
    do:
      special-summon: self
      as: ogre
      and:
        - apply:
            to: ogre
            fix:
              atk:
                atk: &first
                  side: opponent
                  face: up
                  past: {attack-declared: any, how: direct, within: [phase, face-up]}
                  any: [{except: attacker}, {where: {compare: {how-often: {attack-declared: candidate, how: direct}}, min: 2}}]
              def: {def: *first}
            lost-if-negated: true
        - apply:
            player: opponent
            cannot: be-attacked
            to: {side: you, from: monsters, except: ogre}
            until: {end-of: turn, no-longer: {exists: {of: ogre, face: up}}}

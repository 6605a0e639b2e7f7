name: Amazoness Archers
note: >-
  After a replay, a monster that must attack is wrongly allowed to call its attack off. Against Cat's Ear Tribe the 500 is
  wrongly taken from the 200 ATK.
effects:
  - when: {attack-declared: opponent}
    if: {exists: {side: you, kind: monster, archetype: Amazoness}}
    do:
      - {change-position: &theirs {side: opponent, kind: monster, count: all}, to: attack, quietly: flip, required: false}
      - apply: {to: *theirs, gain: {atk: -500}}
      - apply: {to: *theirs, must-attack: true, until: turn}

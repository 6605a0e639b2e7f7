name: Amazoness Archers
known-wrong:
  with: Cat's Ear Tribe
  says: Against Cat's Ear Tribe the 500 is taken from the 200 ATK here, though by the ruling the ATK is 200.
effects:
  - when: {attack-declared: opponent}
    if: {exists: {side: you, kind: monster, archetype: Amazoness}}
    do:
      - {change-position: &theirs {side: opponent, kind: monster, count: all}, to: attack, quietly: flip, required: false}
      - apply: {to: *theirs, gain: {atk: -500}}
      - apply: {to: *theirs, must-attack: true, until: turn}

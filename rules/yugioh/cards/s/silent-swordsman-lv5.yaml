name: Silent Swordsman LV5
effects:
  - continuous: {immune: {against: effects, by-card: {kind: spell, by: opponent}}}
  - automatic: true
    always: true
    when: {deals-battle-damage: self}
    if: {attack: direct}
    do: {apply: {note: ready, until: {end-of: standby-phase, turn: you}}}
  - {use: level-up, into: Silent Swordsman LV7, if: {is: {noted: ready}}}

name: Dark Lucius LV6
effects:
  - automatic: true
    when: {loses-battle: opponent}
    if:
      - exists: opposing-battler
      - is: {past: {summoned: any, how: special, by-card: {card: {name: Dark Lucius LV4}}, within: face-up}}
    do: {apply: {to: subject, negated: true, note: beaten, into-graveyard: true}}
  - automatic: true
    always: true
    when: {about-to-resolve: any, by-card: {card: {noted-here: beaten}}}
    do: {apply: {note: ready, until: {end-of: standby-phase, turn: you}}}
  - {use: level-up, into: Dark Lucius LV8, if: {is: {noted: ready}}}

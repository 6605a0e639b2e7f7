name: Dark Lucius LV6
effects:
  - automatic: true
    when: {loses-battle: opponent}
    if:
      - exists: opposing-battler
      - is: {past: {summoned: any, how: special, by-card: {card: {name: Dark Lucius LV4}}, within: face-up}}
    do: {apply: {to: subject, negated: true, into-graveyard: true}}
  - {automatic: true, always: true, when: {silenced: any, other: self}, do: {apply: {note: has-negated, until: {end-of: standby-phase, turn: you}}}}
  - {use: level-up, into: Dark Lucius LV8, if: {is: {noted: has-negated}}}

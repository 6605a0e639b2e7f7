name: Dark Lucius LV4
effects:
  - automatic: true
    when: {loses-battle: opponent}
    if: {exists: opposing-battler}
    do: {apply: {to: subject, negated: true, into-graveyard: true}}
  - {automatic: true, always: true, when: {destroys-by-battle: self}, do: {apply: {note: won-a-battle, until: {end-of: standby-phase, turn: you}}}}
  - {use: level-up, into: Dark Lucius LV6, if: {is: {noted: won-a-battle}}}

name: Element Soldier
effects:
  - {if: {exists: {attribute: WATER}}, continuous: {immune: {against: control-change}}}
  - automatic: true
    when: {loses-battle: opponent, other: self}
    if: &earth {exists: {attribute: EARTH}}
    do: {apply: {to: subject, negated: true}}
  - {automatic: true, when: {destroys-by-battle: self}, if: *earth, do: {apply: {to: victim, negated: true}}}

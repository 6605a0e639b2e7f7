name: The Hunter with 7 Weapons
effects:
  - {when: {summoned: self, how: normal}, cost: {declare: race, as: type}, do: {apply: {to: {of: self, face: up}, note: {declared: type}}}}
  - when: {damage-calculation: self}
    if: {exists: {of: opposing-battler, as-noted: {race: declared}}}
    do: {apply: {gain: {atk: 1000}, until: damage-calculation}}

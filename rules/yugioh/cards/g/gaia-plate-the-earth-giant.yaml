name: Gaia Plate the Earth Giant
known-wrong:
  with: Honest
  says: With Honest it halves only once here, though by its ruling it halves the ATK before the gain and again after it.
effects:
  - automatic: true
    always: true
    when: {standby-phase: you}
    do: {banish: {from: graveyard, race: Rock}, optional: true, else: {send: self}}
  - {procedure: own, cost: {banish: {from: graveyard, race: Rock, count: 2}}}
  - {automatic: true, always: true, when: {damage-calculation: self}, do: {apply: {note: in-damage-calculation, until: damage-calculation}}}
  - if: {is: {noted: in-damage-calculation}}
    continuous: {to: opposing-battler, last: {atk: {atk: it, half: true}, def: {def: it, half: true}}}

name: Harpie Lady 3
effects:
  - automatic: true
    when: {damage-calculation: self}
    if: {exists: opposing-battler}
    do: {apply: {to: opposing-battler, cannot: declare-attack, until: {end-of: turn, turn: opponent, count: 2}}}
  - {from: anywhere, always: true, even-face-down: true, continuous: {becomes: {name: Harpie Lady}}}

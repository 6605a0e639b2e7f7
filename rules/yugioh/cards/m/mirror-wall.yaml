name: Mirror Wall
needs-history: which monsters have attacked into it
effects:
  - {name: activate, counts-as: spell-stats}
  - automatic: true
    if: {exists: {of: attacker, side: opponent, face: up, not: {noted-here: reflected}}}
    do: {apply: {to: attacker, note: reflected}}
  - continuous: {to: {side: opponent, noted-here: reflected}, last: {atk: {atk: it, half: true}}}
  - {when: {standby-phase: you}, automatic: true, always: true, do: {upkeep: {pay-life: 2000}}}

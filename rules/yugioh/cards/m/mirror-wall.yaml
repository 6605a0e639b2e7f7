name: Mirror Wall
needs-history: which monsters have attacked into it
effects:
  - {name: activate, counts-as: spell-stats}
  - name: reflect
    automatic: true
    if: {exists: {of: attacker, side: opponent, face: up, not: {noted-here: reflected}}}
    do:
      - apply: {to: attacker, note: reflected, until: &standing {no-longer: {is: {face: up, negated: false}}}}
      - apply: {to: attacker, halves: {atk: current}, until: *standing}
  - {when: {standby-phase: you}, automatic: true, always: true, do: {upkeep: {pay-life: 2000}}}
errata:
  - from: unknown
    erratum: It halves what the monster gains later too.
    revise:
      reflect: {do: {apply: {to: attacker, note: reflected}}}
      halve: {continuous: {to: {side: opponent, noted-here: reflected}, last: {atk: {atk: it, half: true}}}}

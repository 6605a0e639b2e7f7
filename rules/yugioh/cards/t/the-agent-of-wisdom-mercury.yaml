name: The Agent of Wisdom - Mercury
effects:
  - automatic: true
    always: true
    when: {turn-ends: opponent}
    if: {none: {from: hand}}
    do: {apply: {note: empty-handed, until: {end-of: standby-phase, turn: you}}}
  - {when: {standby-phase: you}, if: {is: {noted: empty-handed}}, do: {draw: 1}}

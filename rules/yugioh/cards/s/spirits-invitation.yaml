name: Spirit's Invitation
effects:
  - from: field
    when: {added-to-hand: {subtype: spirit, owned-by: you}, from: monsters, was: face-up}
    target: {side: opponent, kind: monster}
    do: {to-hand: target}
  - {when: {standby-phase: you}, automatic: true, always: true, do: {upkeep: {pay-life: 500}}}

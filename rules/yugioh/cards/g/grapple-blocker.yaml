name: Grapple Blocker
effects:
  - when: {summoned: self, how: normal}
    optional: true
    target: {side: opponent, kind: monster}
    do:
      apply: {to: target, cannot: [attack, tribute], until: {no-longer: {is: {from: monsters, face: up}}}}
      if: {is: {from: monsters, face: up}}
  - {when: {end-phase: you}, automatic: true, always: true, do: {upkeep: {pay-life: 500}}}

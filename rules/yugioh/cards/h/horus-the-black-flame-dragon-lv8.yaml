name: Horus the Black Flame Dragon LV8
limits: no-normal-summon
summoned-only: {by: {name: Horus the Black Flame Dragon LV6}}
effects:
  - answers: {kind: spell, card-activation: true}
    do: {negate-activation: true, if: {is: {face: up, yours: true}}, and: {destroy: answered}}

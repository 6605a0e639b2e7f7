name: Sphinx Teleia
limits: [no-revival]
effects:
  - {procedure: own, if: {exists: {name: Pyramid of Light}}, cost: {pay-life: 500}}
  - {if: {is: {past: {summoned: any, how: [normal, special], within: [turn, face-up]}}}, continuous: {cannot: attack}}
  - when: {destroys-by-battle: self}
    if: [{battling-as: attacker}, {attack: [defense, set]}]
    do: {damage: {def: victim, value: printed, half: true}}

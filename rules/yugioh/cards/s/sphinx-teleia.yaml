name: Sphinx Teleia
limits: [no-revival]
effects:
  - {from: hand, if: {exists: {name: Pyramid of Light}}, cost: {pay-life: 500}, do: {special-summon: self}}
  - {if: {is: {past: {summoned: any, how: [normal, special], within: [turn, face-up]}}}, continuous: {cannot: attack}}
  - when: {destroys-by-battle: self}
    if: [{battling-as: attacker}, {attack: [defense, set]}]
    do: {damage: {def: victim, value: printed, half: true}}
errata:
  - from: unknown
    erratum: Its summon starts no chain.
    revise: {1: {procedure: own, from: null, do: null}}

name: Sphinx Teleia
limits: [no-revival]
effects:
  - {from: hand, if: {exists: {name: Pyramid of Light}}, cost: {pay-life: 500}, do: {special-summon: self}}
  - {if: {is: {past: {summoned: any, how: [normal, special], within: [turn, face-up]}}}, continuous: {cannot: attack}}
  - when: {destroys-by-battle: self}
    from: [field, graveyard, banished]
    if: [{battling-as: attacker}, {attack: [defense, set]}]
    do: {damage: {def: victim, value: printed, half: true}}
errata:
  - from: unknown
    erratum: Its summon starts no chain, and it must still be on the field to deal its damage.
    revise: {1: {procedure: own, from: null, do: null}, 3: {from: field}}

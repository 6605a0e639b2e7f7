name: Cyber Phoenix
effects:
  - if: {is: {position: attack}}
    continuous:
      - silence: {kind: [spell, trap], targets: {side: you, race: Machine}, target-count: 1}
      - {to: {from: spells, attached-to: {side: you, race: Machine}}, negated: true}
  - automatic: true
    if: [{is: {position: attack}}, {exists: {from: spells, equipped: true, attached-to: {side: you, race: Machine}, subtype: equip}}]
    do: {destroy: {from: spells, equipped: true, attached-to: {side: you, race: Machine}, subtype: equip, count: all}}
  - when: {destroyed-by-battle: self}
    from: graveyard
    if: {any: [{battling-as: attacker}, {not: {attack: set}}]}
    optional: true
    do: {draw: 1}
errata:
  - from: unknown
    erratum: It also draws if it was set when attacked, and an equip that it negates stays on the field.
    revise: {2: null, 3: {if: null}}

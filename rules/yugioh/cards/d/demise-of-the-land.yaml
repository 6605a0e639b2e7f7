name: Demise of the Land
effects:
  - {when: {summoned: opponent, how: special}, do: {place-card: {from: deck, kind: spell, subtype: field}, activated: true}}

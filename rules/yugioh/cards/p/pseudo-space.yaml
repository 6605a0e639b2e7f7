name: Pseudo Space
effects:
  - from: spells
    limit: turn
    cost: {banish: {from: graveyard, kind: spell, subtype: field}, as: copied}
    do: {apply: {becomes: {name: {of: copied}, archetype: {of: copied}}, effects-of: {card: copied}, until: end-phase}}

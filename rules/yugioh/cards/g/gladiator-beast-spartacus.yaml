name: Gladiator Beast Spartacus
summoned-only: {by: {name: Gladiator Beast Hoplomus}}
effects:
  - {name: search, when: {summoned: self, how: special}, do: {to-hand: {from: deck, archetype: Gladiator Beast, subtype: equip}}}
  - {use: tag-out}

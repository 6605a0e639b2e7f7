name: Gravekeeper's Chief
known-wrong:
  with: The Shallow Grave
  says: The Shallow Grave is activated and negated under Necrovalley here, though by the rulings it cannot be activated.
remembers:
  beyond-the-valley: is exempt from Necrovalley
effects:
  - {use: unique}
  - continuous: {to: {from: graveyard}, note: beyond-the-valley}
  - when: {summoned: self, how: tribute}
    optional: true
    target: {from: graveyard, kind: monster, archetype: Gravekeeper's}
    do: {special-summon: target}

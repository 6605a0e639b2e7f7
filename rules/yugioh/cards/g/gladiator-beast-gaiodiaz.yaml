name: Gladiator Beast Gaiodiaz
nicknames: gaiodiaz
fusion: [{name: Gladiator Beast Spartacus}, {kind: monster, archetype: Gladiator Beast}]
effects:
  - {procedure: contact, from: extra, cost: {contact-materials: to-deck}}
  - {name: damage, when: {destroys-by-battle: self, to: graveyard}, do: {damage: {def: victim, value: printed}}}
  - {use: tag-out, but: {name: Gladiator Beast Spartacus}, count: 2}

name: Gladiator Beast Gyzarus
nicknames: [gyzarus, gyz]
fusion: [{name: Gladiator Beast Bestiari}, {kind: monster, archetype: Gladiator Beast}]
effects:
  - {procedure: contact, from: extra, cost: {contact-materials: to-deck}}
  - {name: arrival, when: {summoned: self, how: special}, optional: true, target: {count: {max: 2}}, do: {destroy: target}}
  - {use: tag-out, but: {name: Gladiator Beast Bestiari}, count: 2}

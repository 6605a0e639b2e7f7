name: XX-Saber Ragigura
nicknames: ragigura
effects:
  - when: {summoned: self, how: [normal, special]}
    optional: true
    target: {from: graveyard, kind: monster, archetype: X-Saber}
    do: {to-hand: target}

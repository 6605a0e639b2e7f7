name: Gravekeeper's Chief
note: By its rulings The Shallow Grave cannot be activated under Necrovalley. Here it is activated and negated.
effects:
  - {use: unique}
  - continuous: {to: {from: graveyard}, note: beyond-the-valley}
  - when: {summoned: self, how: tribute}
    optional: true
    target: {from: graveyard, kind: monster, archetype: Gravekeeper's}
    do: {special-summon: target}

name: Gravekeeper's Chief
effects:
  - {use: unique}
  - continuous: {to: {from: graveyard}, note: beyond-the-valley}
  - when: {summoned: self, how: tribute}
    optional: true
    target: {from: graveyard, kind: monster, archetype: Gravekeeper's}
    do: {special-summon: target}

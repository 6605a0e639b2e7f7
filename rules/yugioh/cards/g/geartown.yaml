name: Geartown
effects:
  - continuous: {to: {from: hand, side: both, kind: monster, archetype: Ancient Gear}, tributes: {count: one-fewer}}
  - when: {sent-to-graveyard: self, how: destroyed}
    from: graveyard
    optional: true
    do: {special-summon: {from: [hand, deck, graveyard], archetype: Ancient Gear}}

name: Skull Lair
effects:
  - name: activate
  - &lair
    name: destroy
    cost: {banish: {from: graveyard, kind: monster, count: {min: 1}}}
    do: {destroy: {kind: monster, level: {count: paid}}}
    on-request: true
  - {<<: *lair, from: field, quick: true, on-request: false}

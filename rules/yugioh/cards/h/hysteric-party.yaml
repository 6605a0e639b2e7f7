name: Hysteric Party
effects:
  - cost: {discard: {count: 1}}
    do:
      special-summon: {from: graveyard, name: Harpie Lady, count: as-many}
      as: ladies
      and: {later: {when: {leaves-field: self, was: active}, do: {destroy: {of: ladies, face: up}}}}

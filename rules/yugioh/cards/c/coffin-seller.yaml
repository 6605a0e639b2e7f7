name: Coffin Seller
effects:
  - {from: field, when: {sent-to-graveyard: {kind: monster, owned-by: opponent}}, do: {damage: 300}}

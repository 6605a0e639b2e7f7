name: Lycanthrope
effects:
  - {when: {deals-battle-damage: self}, do: {damage: {count: {from: graveyard, kind: monster, subtype: normal}, times: 200}}}

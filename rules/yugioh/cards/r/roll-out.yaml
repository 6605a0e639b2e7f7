name: Roll Out!
effects:
  - targets:
      union: {from: graveyard, subtype: union}
      wearer: {side: you, kind: monster, face: up, where: {exists: {of: union, could-equip: candidate}}}
    do: {equip: union, to: wearer, as: joined, and: {apply: {to: joined, note: united}}}

name: Gust
effects:
  - when: {destroyed: {kind: spell}, from: field, to: graveyard, player: you, cause: effect, by: opponent}
    target: {kind: [spell, trap], except: self}
    do: {destroy: target}

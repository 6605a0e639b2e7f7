name: D.D. Crow
nicknames: [crow, dd crow]
effects:
  - quick: true
    from: hand
    cost: {discard: self, to: graveyard}
    target: {from: graveyard, side: opponent}
    do: {banish: target}

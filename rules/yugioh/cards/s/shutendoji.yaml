name: Shutendoji
effects:
  - limit: {per: turn, shared: either}
    one-of:
      - {name: draw, cost: {banish: {from: graveyard, race: Zombie, count: 2}}, do: {draw: 1}}
      - {name: return, target: {from: banished, race: Zombie}, do: {to-deck: target, place: top}}

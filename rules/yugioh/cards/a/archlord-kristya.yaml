name: Archlord Kristya
effects:
  - {procedure: own, if: {compare: {count: {from: graveyard, race: Fairy}}, equals: 4}}
  - {when: {summoned: self, how: own}, target: {from: graveyard, race: Fairy}, do: {to-hand: target}}
  - continuous: {player: both, cannot: special-summon}
  - continuous: {instead: {of: going-to-graveyard, goes: deck, place: top}}

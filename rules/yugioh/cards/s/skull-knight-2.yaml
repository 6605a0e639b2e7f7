name: 'Skull Knight #2'
effects:
  - when: {used-as-material: self, how: tribute, other: {race: Fiend, hidden: true}}
    from: [graveyard, banished]
    if: {is: {past: [{tributed: any, by: you, player: you}, {tributed: any, by: opponent, player: opponent}]}}
    do: {who: {controller: self}, special-summon: {from: deck, name: "Skull Knight #2"}}

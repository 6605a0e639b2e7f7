name: Dupe Frog
nicknames: dupe
effects:
  - continuous:
      - becomes: {name: Des Frog}
      - {player: opponent, cannot: be-attacked, to: {side: you, kind: monster, except: self}}
  - when: {sent-to-graveyard: self, from: field}
    from: graveyard
    optional: true
    do: {to-hand: {from: [deck, graveyard], archetype: Frog, not: {name: Dupe Frog}}}

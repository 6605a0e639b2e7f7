name: Destiny HERO - Diamond Dude
nicknames: diamond dude
effects:
  - limit: turn
    if: &free {exists: {from: deck, can-go-to: graveyard}}
    do:
      reveal: {top: 1}
      if: *free
      as: seen
      and:
        send: {of: seen, kind: spell, subtype: normal}
        as: foretold
        and:
          apply:
            to: {of: foretold, from: graveyard}
            effects: {from: graveyard, limit: stay, do: {perform: self}}
            until: {end-of: turn, turn: you, next: true, only-then: true}
        else: {to-deck: seen, place: bottom}

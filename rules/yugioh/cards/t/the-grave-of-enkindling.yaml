name: The Grave of Enkindling
effects:
  - when: {destroyed-by-battle: any, player: you, to: graveyard}
    targets:
      yours: {from: graveyard, kind: monster, summonable: true}
      theirs: {from: graveyard, side: opponent, kind: monster, summonable: true, chooser: opponent}
    do:
      - {special-summon: yours, position: defense, with: {cannot: change-position}}
      - {who: opponent, special-summon: theirs, position: defense, with: {cannot: change-position}}

name: The Shallow Grave
effects:
  - if: [{room: monsters}, {compare: {free-slots: monsters, player: opponent}, min: 1}]
    targets:
      yours: {from: graveyard, kind: monster, summonable: true}
      theirs: {from: graveyard, side: opponent, kind: monster, summonable: true, chooser: opponent}
    do: {who: both, special-summon: {of: [yours, theirs], side: you}, position: set}

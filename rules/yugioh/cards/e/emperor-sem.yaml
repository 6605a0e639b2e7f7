name: Emperor Sem
effects:
  - when: {summoned: {except: self}, how: tribute, by: you}
    optional: true
    targets:
      own: {from: graveyard}
      theirs: {from: graveyard, side: opponent, chooser: opponent, count: {min: 0, max: 1}}
    do: {to-deck: target, place: top, if: {none: {of: self, side: opponent, from: monsters}}}

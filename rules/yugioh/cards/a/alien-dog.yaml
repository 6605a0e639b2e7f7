name: Alien Dog
effects:
  - {name: summon, when: {summoned: {archetype: Alien}, player: you, how: normal}, from: hand, optional: true, do: {special-summon: self}}
  - name: counters
    when: {summoned: self, how: special, by-card: {card: {name: Alien Dog}}}
    do: {add-counter: A, count: 2, among: {side: opponent, kind: monster}}

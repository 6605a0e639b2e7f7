name: Shield Worm
effects:
  - when: {summoned: self}
    do: {change-position: {of: self, face: up}, to: defense, then: {mill: {count: {side: you, race: Insect}}, player: opponent}}

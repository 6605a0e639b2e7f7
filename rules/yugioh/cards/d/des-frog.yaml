name: Des Frog
effects:
  - when: {summoned: self, how: tribute}
    optional: true
    do: {special-summon: {from: [hand, deck], name: Des Frog, count: {max: {count: {from: graveyard, name: T.A.D.P.O.L.E.}}}}}

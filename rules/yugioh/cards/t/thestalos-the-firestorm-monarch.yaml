name: Thestalos the Firestorm Monarch
nicknames: thestalos
effects:
  - when: {summoned: self, how: tribute}
    do:
      discard: {side: opponent, random: true}
      as: lost
      and: {damage: {level: {of: lost, from: graveyard}, times: 100}}
errata:
  - from: unknown
    erratum: It deals its damage wherever the discarded monster goes.
    revise: {1: {do: {discard: {side: opponent, random: true}, as: lost, and: {damage: {level: lost, times: 100}}}}}

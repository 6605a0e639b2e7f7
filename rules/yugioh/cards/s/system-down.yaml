name: System Down
effects:
  - cost: {pay-life: 1000}
    do: {banish: {from: [monsters, graveyard], side: opponent, race: Machine, count: all}}
errata:
  - from: unknown
    erratum: It cannot be activated unless all those Machines can be banished.
    revise: {1: {if: {none: {from: [monsters, graveyard], side: opponent, race: Machine, not: {can-go-to: banished}}}}}

name: Big Burn
effects:
  - answers: {by: opponent, targets: {from: graveyard, side: both, kind: monster}}
    do: {banish: &all {from: graveyard, side: both, kind: monster, count: all}, required: false}
errata:
  - from: unknown
    erratum: It cannot be activated if nothing could be banished.
    revise: {1: {do: {banish: *all}}}

name: Strike Ninja
effects:
  - quick: true
    limit: turn
    if: {is: {not: {noted: dodged}}}
    cost: {banish: {from: graveyard, attribute: DARK, count: 2}}
    do:
      banish: {of: self, face: up}
      as: away
      and: {later: {when: end-phase, do: {bring-back: away, as: back, and: {apply: {to: back, note: dodged, until: turn}}}}}
errata:
  - from: 2018-08-16
    erratum: Once per turn by name.
    revise: {1: {limit: {per: turn, by-name: true}, if: null}}

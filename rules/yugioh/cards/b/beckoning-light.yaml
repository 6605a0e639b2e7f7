name: Beckoning Light
effects:
  - if: &enough {compare: {count: {from: graveyard, attribute: LIGHT}}, min: {count: {from: hand}}}
    do:
      discard: {count: all}
      if: *enough
      required: true
      as: gone
      then: {to-hand: {from: graveyard, attribute: LIGHT, count: {count: {of: gone, from: graveyard}}}}

name: Light of Judgment
effects:
  - if: {exists: {name: The Sanctuary in the Sky}}
    cost: {discard: {attribute: LIGHT}, to: graveyard}
    do:
      choose:
        hand: {look: {side: opponent}, and: {discard: {side: opponent}}}
        field: {send: {side: opponent}}

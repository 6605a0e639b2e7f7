name: Light of Judgment
effects:
  - if: {exists: {name: The Sanctuary in the Sky}}
    cost: {discard: {attribute: LIGHT}, to: graveyard}
    do:
      choose:
        field: {send: {side: opponent}}
        hand: {look: {side: opponent}, and: {discard: {side: opponent}}}

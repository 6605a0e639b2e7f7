name: Mind Haxorz
effects:
  - if: {any: [{exists: {from: hand, side: opponent}}, {exists: {side: opponent, face: down}}]}
    cost: {pay-life: 500}
    do:
      - {look: {from: hand, side: opponent, count: all}, required: false}
      - {look: {from: field, side: opponent, face: down, count: all}, required: false}

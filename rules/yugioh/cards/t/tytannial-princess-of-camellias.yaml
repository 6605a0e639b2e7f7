name: Tytannial, Princess of Camellias
nicknames: [tytannial, tyt]
effects:
  - answers: {targets: {from: field}}
    cost: {tribute: {race: Plant, face: up, doomed: false}}
    do: {negate-activation: true, and: {destroy: answered}}

name: Tutan Mask
effects:
  - answers: {card-activation: true, target-count: 1, targets: {from: monsters, race: Zombie, face: up}}
    do: {negate-activation: true, and: {destroy: answered}}

name: Venom Shot
effects:
  - if:
      exists: {side: you, kind: monster, any: [{archetype: Venom}, {name: [Vennominaga the Deity of Poisonous Snakes, Vennominon the King of Poisonous Snakes]}]}
    target: {side: opponent, kind: monster, face: up}
    do: {send: {from: deck, race: Reptile}, and: {add-counter: venom, on: target, count: 2}}

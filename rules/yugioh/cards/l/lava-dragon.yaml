name: Lava Dragon
effects:
  - if:
      - is: {position: defense}
      - exists: &held {from: hand, race: Dragon, level: {max: 3}, summonable: true}
      - exists: &buried {from: graveyard, race: Dragon, level: {max: 3}, summonable: true}
      - room: monsters
    cost: {tribute: self}
    do:
      if: [{exists: *held}, {exists: *buried}, {compare: {free-slots: monsters}, min: 2}]
      do: [{pick: *held, as: first}, {pick: *buried, as: second}, {special-summon: [first, second]}]

name: Twilight Rose Knight
effects:
  - continuous: {player: opponent, cannot: be-attacked, to: {side: you, race: Plant}}
  - {when: {summoned: self, how: normal}, optional: true, do: {special-summon: {from: hand, race: Plant, level: {max: 4}}}}

name: Victoria
effects:
  - {limit: turn, target: {from: graveyard, side: opponent, race: Dragon}, do: {special-summon: target}}
  - continuous: {player: opponent, cannot: be-attacked, to: {side: you, race: Fairy, except: self}}

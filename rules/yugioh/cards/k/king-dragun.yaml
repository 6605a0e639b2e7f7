name: King Dragun
fusion: [{name: Lord of D.}, {name: Divine Dragon Ragnarok}]
effects:
  - continuous: {to: {race: Dragon}, immune: {against: targeting, by: opponent}}
  - {limit: turn, do: {special-summon: {from: hand, race: Dragon}}}

name: Fairy King Truesdale
effects:
  - {if: {is: {position: defense}}, continuous: {to: {side: you, race: Plant}, gain: {atk: 500, def: 500}}}

name: Road Warrior
synchro: {tuner: {name: Road Synchron}, min: 2}
effects:
  - {limit: turn, do: {special-summon: {from: deck, race: [Warrior, Machine], level: {max: 2}}}}

name: Des Dendle
effects:
  - {use: union, to: {name: Vampiric Orchis}}
  - {name: token, when: {destroys-by-battle: host, player: you}, from: spells, if: {is: {noted: united}}, do: {summon-token: Wicked Plant Token}}

name: Voltic Kong
effects:
  - {when: {deals-battle-damage: self}, do: {mill: {count: {side: you, attribute: LIGHT}}, player: opponent}}

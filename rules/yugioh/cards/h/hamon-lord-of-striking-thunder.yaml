name: Hamon, Lord of Striking Thunder
nicknames: hamon
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, cost: {send: {side: you, kind: spell, subtype: continuous, face: up, count: 3}}}
  - {when: {destroys-by-battle: self, to: graveyard}, do: {damage: 1000}}
  - if: {is: {position: defense}}
    continuous: {player: opponent, cannot: be-attacked, to: {side: you, kind: monster, except: self}}

name: Super Vehicroid - Stealth Union
fusion: [{name: Truckroid}, {name: Expressroid}, {name: Drillroid}, {name: Stealthroid}]
effects:
  - limit: turn
    target: {side: you, kind: monster, face: up, except: self, not: {race: Machine}}
    do: {equip: {of: target, face: up}, to: self}
  - {if: {exists: {attached-to: self, equipped-by: self}}, continuous: {attacks: each}}
  - {if: {is: {battling: {as: attacker}}}, continuous: {original: {atk: {atk: self, value: printed, half: true}}}}
  - continuous: {piercing: true}
errata:
  - from: 2011-06-01
    erratum: It may also take one of the opponent's monsters.
    revise: {1: {target: {kind: monster, face: up, except: self, not: {race: Machine}}}}

name: Truckroid
effects:
  - {when: {destroys-by-battle: self, to: graveyard}, do: {equip: victim, if: {is: {face: up}}}}
  - use: holds-a-monster

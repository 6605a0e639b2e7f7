name: Bee List Soldier
effects:
  - cost: [{tribute: self}, {tribute: {race: Insect, face: up, except: self, not: {name: Bee List Soldier}}}]
    do: {draw: 2}

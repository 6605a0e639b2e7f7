name: Mist Valley Soldier
effects:
  - when: {battle-ends: self}
    if: {exists: opposing-battler}
    do: {to-hand: opposing-battler, if: {is: {face: up, yours: true}}}

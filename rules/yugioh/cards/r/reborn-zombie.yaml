name: Reborn Zombie
effects:
  - {if: [{none: {from: hand}}, {is: {position: attack}}], continuous: {immune: {against: destruction, cause: battle}}}

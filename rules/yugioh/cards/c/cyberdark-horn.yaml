name: Cyberdark Horn
effects:
  - when: {summoned: self, how: normal}
    target: {from: graveyard, race: Dragon, level: {max: 3}}
    do: {equip: target, if: {is: {face: up}}}
  - use: holds-a-monster
  - continuous: {piercing: true}
  - use: held-stand-in

name: Cyberdark Horn
known-wrong: Its equipped monster is destroyed in its place at damage calculation here, though by its ruling that waits for the end of the damage step.
effects:
  - when: {summoned: self, how: normal}
    target: {from: graveyard, race: Dragon, level: {max: 3}}
    do: {equip: target, if: {is: {face: up}}}
  - use: holds-a-monster
  - continuous: {piercing: true, instead: {of: destruction, cause: battle, do: {destroy: {attached-to: self, equipped-by: self}}}}

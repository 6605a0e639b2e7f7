name: Mystic Swordsman LV4
effects:
  - {from: hand, always: true, continuous: {cannot: normal-summon}}
  - name: destroy
    when: {battle-begins: self}
    if: {exists: {of: attack-target, face: down}}
    do: {destroy: attack-target}
  - {use: level-up-by-battle, into: Mystic Swordsman LV6}

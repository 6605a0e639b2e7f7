name: Mystic Swordsman LV2
nicknames: [lv2, mystic swordsman, swordsman lv2]
effects:
  - name: destroy
    when: {battle-begins: self}
    if: {exists: {of: attack-target, face: down}}
    do: {destroy: attack-target}
  - {automatic: true, always: true, when: {destroys-by-battle: self}, do: {apply: {note: won-a-battle, until: turn}}}
  - name: level-up
    when: end-phase
    if: {is: {noted: won-a-battle}}
    optional: true
    cost: {send: self}
    do: {special-summon: {from: [hand, deck], name: Mystic Swordsman LV4}}

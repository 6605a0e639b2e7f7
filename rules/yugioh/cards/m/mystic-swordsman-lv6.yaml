name: Mystic Swordsman LV6
effects:
  - {from: hand, always: true, continuous: {cannot: normal-summon}}
  - when: {battle-begins: self}
    if: {exists: {of: attack-target, face: down}}
    do:
      - apply:
          to: {of: attack-target, owned-by: opponent}
          instead: {of: going-to-graveyard, how: destroyed, cause: effect, optional: true, goes: deck, place: top}
          until: damage-step
          even-face-down: true
      - destroy: attack-target

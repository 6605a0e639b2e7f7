name: Blackwing Armor Master
nicknames: armor master
synchro: {tuner: {archetype: Blackwing}}
effects:
  - continuous: {immune: {against: destruction, cause: battle}, instead: {of: damage, cause: battle}}
  - name: wedge
    when: {battle-ends: self}
    if: [{battling-as: attacker}, {exists: {of: attack-target, not: {counters: wedge}}}]
    optional: true
    do: {add-counter: wedge, on: attack-target}
  - name: weaken
    cost: {remove-counter: wedge, count: all, on: {side: opponent, counters: wedge, count: all}}
    do: {apply: {to: paid, fix: {atk: 0, def: 0}, until: turn}}

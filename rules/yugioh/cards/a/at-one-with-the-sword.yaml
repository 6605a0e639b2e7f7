name: At One With the Sword
known-wrong:
  with: Tailor of the Fickle
  says: Tailor of the Fickle cannot move it to a monster that is no X-Saber here, though by its ruling it can.
effects:
  - counts-as: spell-stats
    if: {compare: {count: {side: you, kind: monster}}, equals: 1}
    target: {side: you, kind: monster, archetype: X-Saber}
    do: {equip: self, to: target}
  - continuous: {to: host, gain: {atk: 800}}
  - {from: spells, when: {destroys-by-battle: host}, do: {draw: 1}}

name: Mystical Cards of Light
effects:
  - if: {any: [{compare: {free-slots: spells}, min: 2}, [{is: {from: spells}}, {room: spells}]]}
  - continuous: {blocks: {zone: spells}}
  - if: {exists: {side: you, name: Mystical Cards of Light, except: self}}
    continuous: {player: you, instead: {of: drawing, cause: rule, optional: true, do: {draw: 2}}}

name: Desert Protector
effects:
  - continuous: {gain: {def: {count: {kind: [spell, trap]}, times: 300}}}
  - continuous: {to: {side: you, race: Insect}, instead: {of: destruction, optional: true, together: true, do: {destroy: self}}}

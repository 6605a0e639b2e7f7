name: The A. Forces
effects:
  - continuous: {to: {side: you, kind: monster, race: Warrior}, gain: {atk: {count: {side: you, kind: monster, race: [Warrior, Spellcaster]}, times: 200}}}

name: Earthbound Whirlwind
effects:
  - {if: {exists: {side: you, kind: monster, archetype: Earthbound Immortal}}, do: {destroy: {side: opponent, kind: [spell, trap], count: all}}}

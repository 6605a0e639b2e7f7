name: Legendary Ebon Steed
known-wrong: It does not save a monster that is destroyed in the place of another Six Samurai here, though by its ruling it does.
effects:
  - {use: equip-spell, to: {archetype: Six Samurai}}
  - continuous: {to: host, gain: {atk: 200, def: 200}, instead: {of: destruction, do: {destroy: {attached-to: host, same: {name: self}, negated: false, count: all}}}}

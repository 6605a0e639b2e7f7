name: Legendary Ebon Steed
effects:
  - {use: equip-spell, to: {archetype: Six Samurai}}
  - continuous: {to: host, gain: {atk: 200, def: 200}, instead: {of: destruction, cause: [battle, effect, substitute, rule], do: {destroy: {attached-to: host, same: {name: self}, negated: false, count: all}}}}

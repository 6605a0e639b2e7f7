name: Mystical Space Typhoon
nicknames: [mst, typhoon, space typhoon]
effects:
  - {target: {kind: [spell, trap]}, do: {destroy: target}}

name: Needle Ceiling
nicknames: [needle, ceiling]
effects:
  - {if: {compare: {count: {kind: monster}}, min: 4}, do: {destroy: {kind: monster, face: up, count: all}}}

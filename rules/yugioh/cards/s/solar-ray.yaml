name: Solar Ray
effects:
  - {if: {exists: &lights {side: you, kind: monster, attribute: LIGHT}}, do: {damage: {count: *lights, times: 600}}}

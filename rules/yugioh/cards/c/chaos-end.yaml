name: Chaos End
effects:
  - {if: {compare: {count: {from: banished}}, min: 7}, do: {destroy: {kind: monster, count: all}}}

name: Des Croaking
effects:
  - {if: {compare: {count: {side: you, name: Des Frog}}, min: 3}, do: {destroy: {side: opponent, count: all}}}

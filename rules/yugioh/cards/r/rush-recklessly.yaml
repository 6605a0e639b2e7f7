name: Rush Recklessly
nicknames: rush
effects:
  - {target: {kind: monster, face: up}, do: {apply: {to: target, gain: {atk: 700}, until: turn}}}

name: Great Spirit
effects:
  - {name: set, limit: {per: turn, even-face-down: true}, do: {change-position: self, to: set}}
  - name: switch
    when: {summoned: self, how: flip}
    optional: true
    target: {attribute: EARTH, face: up}
    do: {apply: {to: target, original: {atk: {def: target, value: original}, def: {atk: target, value: original}}, until: turn}}

name: Triangle Power
effects:
  - do:
      - for-each: {side: you, kind: monster, subtype: normal, level: 1, not: {subtype: token}}
        do: {apply: {to: it, original: {atk: {atk: it, value: original, plus: 2000}, def: {def: it, value: original, plus: 2000}}, until: end-phase}}
      - later: {when: end-phase, do: {destroy: {side: you, kind: monster, subtype: normal, level: 1, count: all}}}

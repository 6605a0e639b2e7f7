name: Inverse Universe
effects:
  - counts-as: spell-stats
    do: {for-each: {kind: monster, subtype: effect, not: {subtype: normal}, face: up}, do: {apply: {to: it, fix: {atk: {def: it}, def: {atk: it}}}}}

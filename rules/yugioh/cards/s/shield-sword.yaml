name: Shield & Sword
effects:
  - do:
      for-each: {kind: monster, face: up}
      do: {apply: {to: it, original: {atk: {def: it, value: original}, def: {atk: it, value: original}}, until: turn}}

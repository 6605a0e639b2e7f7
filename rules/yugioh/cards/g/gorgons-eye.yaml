name: Gorgon's Eye
effects:
  - do: {apply: {to: {kind: monster, position: defense, face: up}, negated: true, until: turn}}

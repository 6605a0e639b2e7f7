name: Saber Slash
effects:
  - if: {exists: &sabers {side: you, archetype: X-Saber, position: attack}}
    do: {destroy: {face: up, except: self, count: {count: *sabers}}}

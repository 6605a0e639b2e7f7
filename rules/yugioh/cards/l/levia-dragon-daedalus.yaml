name: Levia-Dragon - Daedalus
effects:
  - {cost: {send: {side: you, from: spells, name: Umi, face: up}}, do: {destroy: {except: self, count: all}}}
errata:
  - until: 2005-08-31
    erratum: If it is face-down when its effect resolves, it is destroyed too.
    revise: {1: {do: {destroy: {any: [{except: self}, {face: down}], count: all}}}}

name: Levia-Dragon - Daedalus
effects:
  - {cost: {send: {side: you, from: spells, name: Umi, face: up}}, do: {destroy: {except: self, count: all}}}

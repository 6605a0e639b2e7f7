name: X-Saber Axel
effects:
  - {when: {destroyed-by-battle: {archetype: Saber, except: self}, to: graveyard}, do: {draw: 1}}

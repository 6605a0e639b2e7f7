name: Lady Assailant of Flames
effects:
  - {when: {flipped: self}, cost: {banish: {top: 3}}, do: {damage: 800}}

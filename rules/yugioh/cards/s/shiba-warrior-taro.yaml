name: Shiba-Warrior Taro
effects:
  - continuous: {immune: {against: destruction, cause: battle}}
  - {when: {destroyed: any, from: field, cause: [battle, effect]}, do: {to-hand: {of: self, face: up}}}

name: Gellenduo
effects:
  - continuous: {immune: {against: destruction, cause: battle}}
  - {when: {takes-damage: you}, do: {destroy: {of: self, face: up}}}
  - {use: double-tribute, of: {attribute: LIGHT, race: Fairy}}

name: Soul-Absorbing Bone Tower
effects:
  - {if: {exists: {side: you, race: Zombie, except: self}}, continuous: {cannot: be-attacked}}
  - {when: {summoned: {race: Zombie, except: self}, how: special}, do: {mill: 2, player: opponent}}

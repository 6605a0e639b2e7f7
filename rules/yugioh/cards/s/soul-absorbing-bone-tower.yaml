name: Soul-Absorbing Bone Tower
effects:
  - {if: {exists: {side: you, race: Zombie, except: self}}, continuous: {cannot: be-attacked}}
  - {when: {summoned: {race: Zombie}, how: special}, if: {is: {except: subject}}, do: {mill: 2, player: opponent}}

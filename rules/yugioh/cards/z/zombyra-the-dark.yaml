name: Zombyra the Dark
nicknames: zombyra
effects:
  - continuous: {attack-targets: {direct: never}}
  - {when: {destroys-by-battle: self}, do: {apply: {gain: {atk: -200}}}}

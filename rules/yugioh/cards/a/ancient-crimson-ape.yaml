name: Ancient Crimson Ape
effects:
  - {when: {sent-to-graveyard: any, how: destroyed, from: monsters, player: you}, do: {gain-life: 1000}}

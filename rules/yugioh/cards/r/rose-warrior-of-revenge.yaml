name: Rose, Warrior of Revenge
effects:
  - {when: {deals-battle-damage: self}, do: {damage: 300}}

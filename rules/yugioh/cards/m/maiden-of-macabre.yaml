name: Maiden of Macabre
counter: spell
effects:
  - {when: {destroys-by-battle: self}, do: {add-counter: spell}}
  - continuous: {gain: {atk: {counters: spell, times: 200}}}

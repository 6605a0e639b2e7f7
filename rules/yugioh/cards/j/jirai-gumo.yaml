name: Jirai Gumo
effects:
  - continuous: {attack-cost: &gamble {toss: 1, call: true, else: {lose-life: {life: you, over: 2}}}}
errata:
  - from: 2013-10-11
    erratum: The toss is a trigger that starts a chain, and no longer a part of declaring the attack.
    effects:
      - {when: {attack-declared: self}, do: *gamble}

name: Destiny HERO - Disk Commander
effects:
  - {name: draw, when: {summoned: self, how: special, from: graveyard}, do: {draw: 2}}
errata:
  - from: 2018-10-04
    erratum: The draw is optional and once in a duel, and it cannot be revived in the turn in which it was sent.
    revise:
      draw: {when: null, whenever: {summoned: self, how: special, from: graveyard}, optional: true, limit: {per: duel, by-name: true}}
      wait: {from: graveyard, always: true, if: {is: {past: sent-to-graveyard}}, continuous: {cannot: special-summon}}

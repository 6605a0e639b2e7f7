name: Armageddon Knight
nicknames: [arma, armageddon, arma knight]
effects:
  - {when: {summoned: self}, optional: true, do: {send: {from: deck, attribute: DARK}}}

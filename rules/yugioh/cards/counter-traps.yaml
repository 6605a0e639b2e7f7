# Counter traps.
cards:
  Solemn Judgment:
    kind: trap
    subtype: counter
    passcode: 41420027
    nicknames: [solemn, solemn judgement]
    source: https://edisonrul.ing/cards/s/solemn-judgment.html
    effects:
      - cost: {pay-life: half}
        one-of:
          - {name: summon, when: summoning, do: {negate-summon: true, and: {destroy: subject}}}
          - {name: card, answers: {card-activation: true}, do: {negate-activation: true, and: {destroy: answered}}}
  Divine Wrath:
    kind: trap
    subtype: counter
    passcode: 49010598
    nicknames: wrath
    source: https://edisonrul.ing/cards/d/divine-wrath.html
    effects:
      - {answers: {kind: monster}, cost: {discard: {count: 1}}, do: {negate-activation: true, and: {destroy: answered}}}
  Seven Tools of the Bandit:
    kind: trap
    subtype: counter
    passcode: 3819470
    nicknames: [seven tools, 7 tools]
    source: https://edisonrul.ing/cards/s/seven-tools-of-the-bandit.html
    effects:
      - answers: {kind: trap, card-activation: true}
        cost: {pay-life: 1000}
        do: {negate-activation: true, and: {destroy: answered}}
  Magic Jammer:
    kind: trap
    subtype: counter
    passcode: 77414722
    nicknames: jammer
    source: https://edisonrul.ing/cards/m/magic-jammer.html
    effects:
      - answers: {kind: spell, card-activation: true}
        cost: {discard: {count: 1}}
        do: {negate-activation: true, and: {destroy: answered}}
  Dark Bribe:
    kind: trap
    subtype: counter
    passcode: 77538567
    nicknames: bribe
    source: https://edisonrul.ing/cards/d/dark-bribe.html
    effects:
      - answers: {card-activation: true, by: opponent}
        do: [{negate-activation: true, and: {destroy: answered}}, {draw: 1, player: opponent}]

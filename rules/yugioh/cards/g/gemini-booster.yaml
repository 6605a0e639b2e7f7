name: Gemini Booster
effects:
  - {counts-as: spell-stats, target: {side: you, kind: monster, subtype: gemini, face: up}, do: {equip: self, to: target}}
  - continuous: {to: host, gain: {atk: 700}}
  - from: graveyard
    when: {destroyed: self, to: graveyard, was: equipped}
    target: {kind: monster, subtype: gemini, face: up}
    do: {apply: {to: {of: target, face: up}, gemini-status: true}}

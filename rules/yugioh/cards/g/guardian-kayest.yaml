name: Guardian Kay'est
nicknames: kayest
effects:
  - from: anywhere
    always: true
    even-face-down: true
    if: {none: {side: you, name: Rod of Silence - Kay'est, not: {attached-to: {being-tributed: true}}}}
    continuous: {cannot: [normal-summon, flip-summon, special-summon]}
  - continuous: {immune: {against: effects, by-card: {kind: spell}}, cannot: be-attacked, does-not-block: true}

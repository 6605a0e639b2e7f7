name: Guardian Ceal
effects:
  - from: anywhere
    always: true
    even-face-down: true
    if: {none: {side: you, name: Shooting Star Bow - Ceal, not: {attached-to: {being-tributed: true}}}}
    continuous: {cannot: [normal-summon, flip-summon, special-summon]}
  - cost: {send: {side: you, kind: spell, equipped: true, attached-to: self}}
    target: {side: opponent, kind: monster}
    do: {destroy: target}

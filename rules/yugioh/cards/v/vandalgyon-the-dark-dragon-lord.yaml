name: Van'Dalgyon the Dark Dragon Lord
nicknames: vandalgyon
effects:
  - from: hand
    if: {not: {during: damage-step}}
    optional: true
    one-of:
      - name: after-spell
        whenever: {activation-negated: {kind: spell}, player: opponent, by-card: &counter {by: you, card-activation: true, card: {subtype: counter}}}
        do: {special-summon: self, with: {note: after-spell}}
      - name: after-trap
        whenever: {activation-negated: {kind: trap}, player: opponent, by-card: *counter}
        do: {special-summon: self, with: {note: after-trap}}
      - name: after-monster
        whenever: {activation-negated: {kind: monster}, player: opponent, by-card: *counter}
        do: {special-summon: self, with: {note: after-monster}}
  - {name: damage, when: {summoned: self}, if: {is: {noted: after-spell}}, do: {damage: 1500}}
  - {name: destroy, when: {summoned: self}, if: {is: {noted: after-trap}}, target: {side: opponent}, do: {destroy: target}}
  - name: revive
    when: {summoned: self}
    if: {is: {noted: after-monster}}
    target: {from: graveyard, kind: monster}
    do: {special-summon: target}

name: Goblin Recon Squad
effects:
  - when: {deals-battle-damage: self}
    if: {attack: direct}
    optional: true
    do: {pick: {from: hand, side: opponent, random: true}, as: seen, and: {send: {of: seen, kind: spell}}}
  - automatic: true
    when: battle-phase-ends
    if: {is: {past: attack-declared, battled: true}}
    do:
      - {change-position: self, to: defense}
      - {apply: {cannot: change-position, until: {end-of: turn, turn: you, next: true}}}

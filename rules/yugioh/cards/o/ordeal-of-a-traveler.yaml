name: Ordeal of a Traveler
effects:
  - name: activate
  - &ordeal
    name: ordeal
    when: {attack-declared: opponent}
    if: {exists: {from: hand}}
    do:
      - {who: opponent, declare: kind, as: guess}
      - {reveal: {from: hand, random: true}, as: seen, and: {to-hand: {of: attacker, attacking: true}, if: {none: {of: seen, declared-kind: guess}}}}
    on-request: true
  - {<<: *ordeal, from: field, quick: true, limit: chain, on-request: false}

name: Ordeal of a Traveler
note: Its face-up effect is played as a trigger, although a ruling lets it be chained to Magic Cylinder.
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
  - {<<: *ordeal, from: field, optional: true, on-request: false}

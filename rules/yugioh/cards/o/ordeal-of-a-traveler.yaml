name: Ordeal of a Traveler
known-wrong:
  with: Magic Cylinder
  says: Its face-up effect cannot be chained to Magic Cylinder here, though by its ruling it can.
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

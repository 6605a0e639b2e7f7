name: Trojan Blast
effects:
  - when: {changes-control: {kind: monster, yours: false}, by-card: {by: opponent}}
    do:
      - {pick: {of: subject, kind: monster, yours: false, count: 1}, as: taken}
      - {destroy: {of: taken, face: up}, required: false, and: {damage: {atk: taken, value: last}}}
      - {destroy: {of: taken, face: down}, required: false}

name: Dark Lucius LV8
effects:
  - automatic: true
    when: {loses-battle: opponent}
    if: {is: {battling: true, past: {summoned: any, how: special, by-card: {card: {name: Dark Lucius LV6}}, within: face-up}}}
    do:
      - apply: {to: subject, negated: true, into-graveyard: true}
      - apply:
          to: subject
          instead: {of: going-to-graveyard, cause: battle, goes: banished}
          until: {end-of: turn, no-longer: {is: {face: up}}}

name: Cyber Barrier Dragon
limits: no-normal-summon
summoned-only: {by: {name: Attack Reflector Unit}}
remembers:
  used: has used this effect this turn
effects:
  - automatic: true
    when: {attack-declared: opponent}
    if: {is: {position: attack, not: {noted: used}}}
    do: [{apply: {note: used, until: turn}}, negate-attack]

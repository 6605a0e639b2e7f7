name: Cyber Barrier Dragon
limits: no-normal-summon
summoned-only: {by: {name: Attack Reflector Unit}}
effects:
  - {when: {attack-declared: opponent}, limit: turn, if: {is: {position: attack}}, do: negate-attack}

name: Cyber Esper
effects:
  - {automatic: true, when: {drawn: opponent}, if: {is: {position: attack}}, do: {look: subject}}

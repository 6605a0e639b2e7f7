name: Cyber Esper
effects:
  - {whenever: {drawn: opponent}, optional: true, if: &watching {is: {position: attack}}, do: {look: subject, if: *watching}}

name: King Pyron
gemini: true
effects:
  - {limit: turn, if: {is: {gemini-status: true}}, do: {damage: 1000}}

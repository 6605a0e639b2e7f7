name: Dawnbreak Gardna
gemini: true
effects:
  - {if: {is: {gemini-status: true}}, continuous: {original: {def: 2300}}}

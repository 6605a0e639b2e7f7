name: Goggle Golem
gemini: true
effects:
  - {if: {is: {gemini-status: true}}, continuous: {original: {atk: 2100}}}

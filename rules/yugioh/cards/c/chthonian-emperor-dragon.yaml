name: Chthonian Emperor Dragon
gemini: true
effects:
  - {if: {is: {gemini-status: true}}, continuous: {attacks: 2}}

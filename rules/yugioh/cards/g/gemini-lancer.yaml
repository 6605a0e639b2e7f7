name: Gemini Lancer
gemini: true
effects:
  - {if: {is: {gemini-status: true}}, continuous: {piercing: true}}

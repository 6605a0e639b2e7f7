name: Magical Reflect Slime
gemini: true
effects:
  - {if: {is: {gemini-status: true}}, continuous: {instead: {of: damage, cause: battle, reflected: true}}}

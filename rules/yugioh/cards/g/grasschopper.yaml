name: Grasschopper
gemini: true
effects:
  - {if: {is: {gemini-status: true}}, continuous: {attacks: each}}

name: Tuned Magician
gemini: true
effects:
  - {if: {is: {gemini-status: true}}, continuous: {also: {subtype: tuner}}}

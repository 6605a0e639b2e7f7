name: Elemental HERO Neos Alius
nicknames: [alius, neos alius]
gemini: true
effects:
  - {if: {is: {gemini-status: true}}, continuous: {becomes: {name: Elemental HERO Neos}}}

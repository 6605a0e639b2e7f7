name: Ally of Justice Rudra
effects:
  - {if: [{during: damage-step}, {is: {battling: {with: {attribute: LIGHT}}}}], continuous: {gain: {atk: 700}}}

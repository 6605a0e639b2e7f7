name: Ally of Justice Garadholg
effects:
  - {if: [{during: damage-step}, {is: {battling: {with: {attribute: LIGHT}}}}], continuous: {gain: {atk: 200}}}

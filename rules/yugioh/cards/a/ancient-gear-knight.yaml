name: Ancient Gear Knight
gemini: true
effects:
  - {if: [{is: {gemini-status: true}}, {battling-as: attacker}], continuous: {player: opponent, cannot: activate-card}}

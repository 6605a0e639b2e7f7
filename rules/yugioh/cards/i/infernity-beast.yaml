name: Infernity Beast
effects:
  - {if: [{battling-as: attacker}, {none: {from: hand}}], continuous: {player: opponent, cannot: activate-card}}

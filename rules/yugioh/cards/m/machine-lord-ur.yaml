name: Machine Lord Ür
effects:
  - continuous: {attacks: each}
  - {if: {is: {battling: true}}, continuous: {player: opponent, instead: {of: damage, cause: battle}}}

name: Exploder Dragon
effects:
  - {when: {destroyed-by-battle: self}, from: graveyard, do: {destroy: {of: opposing-battler, from: monsters}}}
  - {if: {battling-as: attacker}, continuous: {player: both, instead: {of: damage, cause: battle}}}

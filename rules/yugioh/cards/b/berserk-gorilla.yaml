name: Berserk Gorilla
note: Its player is wrongly allowed to skip the battle phase when it could not attack.
effects:
  - {automatic: true, if: {is: {position: defense}}, do: {destroy: self}}
  - continuous: {must-attack: true}

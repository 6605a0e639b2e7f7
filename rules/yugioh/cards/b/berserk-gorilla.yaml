name: Berserk Gorilla
effects:
  - {automatic: true, if: {is: {position: defense}}, do: {destroy: self}}
  - continuous: {must-attack: true}

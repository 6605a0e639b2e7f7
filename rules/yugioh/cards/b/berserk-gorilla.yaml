name: Berserk Gorilla
known-wrong: The battle phase may be skipped here when it could not attack, though by its ruling that phase must be entered.
effects:
  - {automatic: true, if: {is: {position: defense}}, do: {destroy: self}}
  - continuous: {must-attack: true}

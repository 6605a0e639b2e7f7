name: Berserk Gorilla
effects:
  - {automatic: true, if: {is: {position: defense}}, do: {destroy: self}}
  - continuous: {must-attack: true, regardless: true}
errata:
  - from: unknown
    erratum: The battle phase need not be entered if it cannot attack.
    revise: {2: {continuous: {must-attack: true}}}

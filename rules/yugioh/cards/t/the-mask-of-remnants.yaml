name: The Mask of Remnants
effects:
  - do: {to-deck: self}
  - {if: {is: {equipped: true}}, continuous: {to: host, control: you}}

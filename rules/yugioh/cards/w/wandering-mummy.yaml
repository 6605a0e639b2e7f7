name: Wandering Mummy
note: Its controller then mixes up their set monsters. A ruling names each card and not its slot, so that changes nothing in it.
effects:
  - {name: hide, limit: {per: turn, even-face-down: true}, do: {change-position: self, to: set}}

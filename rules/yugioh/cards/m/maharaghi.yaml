name: Maharaghi
limits: no-special-summon
effects:
  - use: spirit
  - name: look
    when: [{summoned: self, how: normal}, {flipped: self}]
    do: {later: {when: {about-to-draw: you}, do: {look: {top: 1}, as: seen, and: {to-deck: seen, place: either}}}}

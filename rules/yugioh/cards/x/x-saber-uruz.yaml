name: X-Saber Uruz
effects:
  - {when: {destroys-by-battle: self, to: graveyard}, optional: true, cost: {tribute: self}, do: {to-deck: victim, place: top}}

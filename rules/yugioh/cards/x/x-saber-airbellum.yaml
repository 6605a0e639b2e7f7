name: X-Saber Airbellum
nicknames: airbellum
effects:
  - {when: {deals-battle-damage: self}, if: {attack: direct}, do: {discard: {side: opponent, random: true}}}

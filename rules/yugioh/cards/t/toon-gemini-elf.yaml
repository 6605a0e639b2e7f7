name: Toon Gemini Elf
effects:
  - {use: toon}
  - {when: {deals-battle-damage: self}, do: {discard: {side: opponent, random: true}}}

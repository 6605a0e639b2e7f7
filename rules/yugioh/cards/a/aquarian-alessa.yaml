name: Aquarian Alessa
gemini: true
effects:
  - {when: {destroys-by-battle: self, to: graveyard}, if: {is: {gemini-status: true}}, do: {discard: {side: opponent, random: true}}}

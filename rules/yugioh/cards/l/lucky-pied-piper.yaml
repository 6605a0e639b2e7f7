name: Lucky Pied Piper
gemini: true
effects:
  - {when: {destroys-by-battle: self, to: graveyard}, if: {is: {gemini-status: true}}, do: {draw: 1}}

name: Stim-Pack
needs-history: how many standby phases it has stayed for
effects:
  - continuous: {to: host, gain: {atk: {number: 700, minus: {noted: wear}}}}
  - {automatic: true, when: {standby-phase: you}, do: {apply: {note: {wear: {noted: wear, plus: 200}}}}}

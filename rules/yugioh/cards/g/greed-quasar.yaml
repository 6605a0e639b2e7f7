name: Greed Quasar
effects:
  - continuous: {original: {atk: &size {level: self, times: 300}, def: *size}}
  - {automatic: true, when: {destroys-by-battle: self}, do: {apply: {gain: {level: {level: victim}}}}}

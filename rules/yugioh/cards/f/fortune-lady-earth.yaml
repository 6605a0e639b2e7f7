name: Fortune Lady Earth
effects:
  - continuous: {base: {atk: &size {level: self, times: 400}, def: *size}}
  - {name: grow, when: {standby-phase: you}, if: {is: {level: {max: 11}}}, do: {apply: {to: {of: self, level: {max: 11}}, gain: {level: 1}}}}
  - {name: damage, when: {stat-raised: self, stat: level}, do: {damage: 400}}

name: Sword of the Soul-Eater
effects:
  - target: {side: you, kind: monster, subtype: normal, level: {max: 3}}
    pledge:
      tribute: {side: you, subtype: normal, not: {subtype: token}, except: target, count: all}
      as: eaten
      and: {apply: {note: {souls: {count: eaten}}}}
    do: {equip: self, to: target}
  - continuous: {to: host, gain: {atk: {noted: souls, times: 1000}}}
  - {automatic: true, always: true, if: {exists: {of: host, not: {subtype: normal, level: {max: 3}, yours: true}}}, do: {destroy: self}}

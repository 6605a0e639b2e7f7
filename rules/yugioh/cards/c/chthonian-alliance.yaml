name: Chthonian Alliance
effects:
  - continuous: {to: host, gain: {atk: {count: {kind: monster, face: up, same: {name: host}, except: host}, times: 800}}}

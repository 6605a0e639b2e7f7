name: United We Stand
effects:
  - continuous: {to: host, gain: {atk: &each {count: {side: you, kind: monster, face: up}, times: 800}, def: *each}}

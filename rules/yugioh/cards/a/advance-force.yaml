name: Advance Force
effects:
  - continuous: {to: {from: hand, level: {min: 7}}, tributes: {count: 1, each: {level: {min: 5}}}}

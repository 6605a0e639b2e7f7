name: Token Thanksgiving
effects:
  - do: {destroy: {subtype: token, hidden: true, count: all}, as: gone, and: {gain-life: {count: gone, times: 800}}}

name: Graceful Charity
effects:
  - do: {draw: 3, then: {discard: {count: 2}}}

name: Armed Samurai - Ben Kei
nicknames: ben kei
effects:
  - continuous: {attacks: {count: {attached-to: self, equipped: true}, plus: 1}}

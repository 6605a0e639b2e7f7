name: Maha Vailo
effects:
  - continuous: {gain: {atk: {count: {attached-to: self, equipped: true}, times: 500}}}

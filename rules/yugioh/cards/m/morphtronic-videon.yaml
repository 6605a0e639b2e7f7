name: Morphtronic Videon
effects:
  - {if: {is: {position: attack}}, continuous: {gain: {atk: &gear {count: {attached-to: self, equipped: true}, times: 800}}}}
  - {if: {is: {position: defense}}, continuous: {gain: {def: *gear}}}

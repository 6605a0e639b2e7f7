name: Allure of Darkness
nicknames: allure
effects:
  - if: {may: banish}
    do:
      - draw: 2
      - then
      - banish: {from: hand, attribute: DARK}
        required: false
        else: {send: {from: hand, count: all}, if: {none: {from: hand, attribute: DARK}}}

name: Element Saurus
effects:
  - {if: {exists: {attribute: FIRE}}, continuous: {gain: {atk: 500}}}
  - automatic: true
    when: {loses-battle: opponent}
    if: [{exists: {attribute: EARTH}}, {is: {battling: true}}]
    do: {apply: {to: subject, negated: true, into-graveyard: true}}

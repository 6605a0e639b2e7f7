name: Intercept
effects:
  - when: {summoned: any, how: tribute}
    if: {compare: {materials-used: subject}, equals: 1}
    target: {of: subject, yours: false}
    do: {take-control: target}

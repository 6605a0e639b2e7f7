name: The Big March of Animals
effects:
  - do: {apply: {to: {side: you, race: Beast, count: all}, gain: {atk: {count: {side: you, race: Beast}, times: 200}}, until: turn}}

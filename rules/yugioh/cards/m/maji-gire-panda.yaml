name: Maji-Gire Panda
effects:
  - {when: {destroyed: any, race: Beast, from: monsters, was: face-up}, do: {apply: {gain: {atk: 500}}}}

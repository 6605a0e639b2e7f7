name: Spring of Rebirth
effects:
  - {when: {returned: any, from: monsters, to: hand}, from: field, do: {gain-life: 500}}

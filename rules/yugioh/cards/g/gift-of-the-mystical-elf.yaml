name: Gift of The Mystical Elf
effects:
  - if: {exists: {kind: monster}}
    do: {gain-life: {count: {kind: monster}, times: 300}}

name: Soul of the Pure
effects:
  - do: {gain-life: 800}

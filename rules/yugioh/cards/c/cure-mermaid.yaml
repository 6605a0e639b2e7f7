name: Cure Mermaid
effects:
  - {when: {standby-phase: you}, do: {gain-life: 800, if: {is: {face: up}}}}

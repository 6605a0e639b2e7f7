name: Greed Grado
effects:
  - if:
      happened:
        - {destroyed: {subtype: synchro}, from: monsters, was: face-up, player: opponent, cause: battle}
        - {destroyed: {subtype: synchro}, from: monsters, was: face-up, player: opponent, cause: effect, by: you}
    do: {draw: 2}

# How players name cards in questions, where that cannot be derived from the names.
format: 2
spoken:
  senses:
    Exile: {exile: [exile it, exile his, exile her, exile their, got exiled, gets exiled, getting exiled]}

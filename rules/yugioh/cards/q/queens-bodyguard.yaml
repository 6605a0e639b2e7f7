name: Queen's Bodyguard
effects:
  - continuous: {to: {side: you, archetype: Allure Queen}, cannot: be-attacked}

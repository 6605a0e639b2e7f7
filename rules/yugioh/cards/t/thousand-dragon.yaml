name: Thousand Dragon
fusion: [{name: Time Wizard}, {name: Baby Dragon}]

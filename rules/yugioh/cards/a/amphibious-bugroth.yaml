name: Amphibious Bugroth
fusion: [{name: Ground Attacker Bugroth}, {name: Sentinel of the Seas}]

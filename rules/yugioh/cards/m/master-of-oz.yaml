name: Master of Oz
fusion: [{name: Big Koala}, {name: Des Kangaroo}]

households:
  battle-borns: {name: The Battle-Borns, home: battle-born-house, members: [olfrid, bergritte, idolaf, jon]}
  grey-manes: {name: The Grey-Manes, home: grey-mane-house, members: [vignar, eorlund, fralia, olfina]}

factions:
  court: {name: The Court, members: [balgruuf, proventus, irileth, hrongar, vignar, farengar], trust: 15}
  guards: {name: The Guards, members: [caius, eirik, sunniva, brand, irileth, balgruuf], trust: 30}

groups:
  traders: {name: The Traders, members: [belethor, arcadia, carlotta, ysolda, adrianne]}

ties:
  - {between: [caius, eirik, sunniva, brand], trust: 50}
  - {between: [balgruuf, irileth], trust: 90, loyalty: 95}
  - {between: [balgruuf, hrongar], trust: 80, loyalty: 85, basis: kin}
  - {between: [balgruuf, proventus], trust: 65, basis: employer}
  - {between: [proventus, adrianne], trust: 85, basis: kin}
  - {between: [irileth, caius], trust: 55}
  - {between: [jon, olfina], trust: 90}
  - {between: [hulda, ysolda], trust: 70}
  - {between: [hulda, olfina], trust: 50}
  - {between: [carlotta, fralia], trust: 45}
  - {between: [arcadia, danica], trust: 55}
  - {between: [arcadia, farengar], trust: 40}
  - {between: [olfrid, nazeem], trust: 35}
  - {between: [jon, mikael], trust: 40}

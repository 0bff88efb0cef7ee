const WEAPON =
  'Si tiene un’arma alla volta: la nuova sostituisce la vecchia. Allunga la gittata ma non cambia le distanze, quindi non aiuta Panico!'

export const cards = {
  bang: {
    name: 'BANG!',
    meaning: 'Spara a un giocatore a tiro.',
    rules:
      'Se non schiva perde 1 vita. Puoi giocare un solo BANG! per turno, e conta anche se viene schivato. Senz’arma la tua gittata è 1.',
  },
  missed: {
    name: 'Mancato!',
    meaning: 'Schiva un colpo diretto a te.',
    rules: 'Tienilo in mano finché qualcuno non ti spara. Non serve in un Duello, né contro Indiani! o Dinamite.',
  },
  beer: {
    name: 'Birra',
    meaning: 'Recuperi 1 vita.',
    rules:
      'Giocala nel tuo turno, oppure quando perdi l’ultima vita, per restare in gioco. Non ti porta mai oltre il massimo e non ha effetto quando restate in due.',
  },
  saloon: {
    name: 'Saloon',
    meaning: 'Un giro per tutti: 1 vita a testa.',
    rules:
      'Ogni giocatore vivo recupera 1 vita, fino al suo massimo. Funziona anche in due, ma non ti salva in punto di morte.',
  },
  stagecoach: {
    name: 'Diligenza',
    meaning: 'Prendi 2 carte dal mazzo.',
    rules: 'Le nuove carte vanno nella tua mano e puoi giocarle subito.',
  },
  'wells-fargo': {
    name: 'Wells Fargo',
    meaning: 'Prendi 3 carte dal mazzo.',
    rules: 'Le nuove carte vanno nella tua mano e puoi giocarle subito.',
  },
  'general-store': {
    name: 'Emporio',
    meaning: 'Carte scoperte: una a testa.',
    rules: 'Si scopre una carta per ogni giocatore vivo. Scegli tu per primo, poi gli altri in senso orario.',
  },
  panic: {
    name: 'Panico!',
    meaning: 'Ruba una carta a distanza 1.',
    rules:
      'Prendi una carta in gioco a tua scelta, o una a caso dalla sua mano. Le armi non aiutano, il Mirino sì. Puoi anche riprendere una tua carta.',
  },
  'cat-balou': {
    name: 'Cat Balou',
    meaning: 'Fai perdere una carta a chi vuoi.',
    rules:
      'Scarta una carta in gioco a tua scelta, o una a caso dalla sua mano, a qualsiasi distanza. Puoi usarla anche su di te.',
  },
  gatling: {
    name: 'Gatling',
    meaning: 'Spara a tutti gli altri insieme.',
    rules:
      'Ognuno degli altri deve schivare o perdere 1 vita, in senso orario e a qualsiasi distanza. Non consuma il tuo BANG! del turno.',
  },
  indians: {
    name: 'Indiani!',
    meaning: 'Gli altri: un BANG! o 1 vita in meno.',
    rules:
      'Ognuno degli altri, in senso orario e a qualsiasi distanza, scarta un BANG! o perde 1 vita. Mancato! e Barile non servono.',
  },
  duel: {
    name: 'Duello',
    meaning: 'BANG! a turno: chi cede perde 1 vita.',
    rules:
      'Sfida chi vuoi, a qualsiasi distanza. Scartate un BANG! a turno, prima l’avversario, e chi si ferma perde 1 vita. Mancato! e Barile non servono. Queste carte non consumano il tuo BANG! del turno.',
  },
  barrel: {
    name: 'Barile',
    meaning: 'Ti sparano? Estrai cuori e schivi.',
    rules:
      'Una volta per ogni colpo puoi estrarre la prima carta del mazzo: se è di cuori vale un Mancato! Se va male puoi ancora schivare con una carta.',
  },
  scope: {
    name: 'Mirino',
    meaning: 'Vedi tutti più vicini di 1.',
    rules:
      'La distanza non scende mai sotto 1. Aiuta sia BANG! sia Panico!, e non cambia come gli altri vedono te. Nelle vecchie edizioni si chiama Appaloosa.',
  },
  mustang: {
    name: 'Mustang',
    meaning: 'Tutti ti vedono più lontano di 1.',
    rules: 'La distanza degli altri da te aumenta di 1. Non cambia come tu vedi loro.',
  },
  jail: {
    name: 'Prigione',
    meaning: 'Estrae cuori o salta il turno.',
    rules:
      'Mettila davanti a chiunque tranne lo Sceriffo, a qualsiasi distanza. All’inizio del suo turno estrae una carta: con cuori evade, altrimenti salta il turno. In ogni caso la Prigione si scarta. Chi è dentro può comunque difendersi.',
  },
  dynamite: {
    name: 'Dinamite',
    meaning: 'Picche 2–9: −3 vite. Se no, passa oltre.',
    rules:
      'Mettila davanti a te. Chi ce l’ha estrae una carta all’inizio del turno: dal 2 al 9 di picche esplode e toglie 3 vite. Altrimenti passa in senso orario al primo giocatore che non ne ha una.',
  },
  volcanic: {
    name: 'Volcanic',
    meaning: 'Gittata 1. Tutti i BANG! che vuoi.',
    rules:
      'Finché è davanti a te puoi giocare quanti BANG! vuoi in un turno. Si tiene un’arma alla volta: la nuova sostituisce la vecchia.',
  },
  schofield: { name: 'Schofield', meaning: 'Spari fino a distanza 2.', rules: WEAPON },
  remington: { name: 'Remington', meaning: 'Spari fino a distanza 3.', rules: WEAPON },
  'rev-carabine': { name: 'Rev. Carabine', meaning: 'Spari fino a distanza 4.', rules: WEAPON },
  winchester: { name: 'Winchester', meaning: 'Spari fino a distanza 5.', rules: WEAPON },
}

export const characters = {
  'bart-cassidy': {
    name: 'Bart Cassidy',
    meaning: 'Pesca una carta per ogni vita che perde.',
    rules: 'Pesca solo se sopravvive al colpo: le carte arrivano troppo tardi per salvarlo.',
  },
  'black-jack': {
    name: 'Black Jack',
    meaning: 'Mostra la seconda carta pescata: se è rossa, ne pesca una terza.',
    rules:
      'Quando pesca, tutti vedono la sua seconda carta. Cuori o quadri gliene valgono un’altra, che resta segreta.',
  },
  'calamity-janet': {
    name: 'Calamity Janet',
    meaning: 'Per lei BANG! e Mancato! sono intercambiabili.',
    rules: 'Vale anche in un Duello e contro Indiani! Un Mancato! sparato conta come il suo BANG! del turno.',
  },
  'el-gringo': {
    name: 'El Gringo',
    meaning: 'Ruba una carta a chi lo ferisce.',
    rules:
      'Se sopravvive, per ogni vita che un altro giocatore gli toglie prende una carta a caso dalla sua mano. La Dinamite e un Duello lanciato da lui non gli danno nulla.',
  },
  'jesse-jones': {
    name: 'Jesse Jones',
    meaning: 'Può prendere la prima carta dalla mano di un altro.',
    rules: 'La carta è presa a caso, a qualsiasi distanza. La seconda viene dal mazzo.',
  },
  jourdonnais: {
    name: 'Jourdonnais',
    meaning: 'Ha sempre un Barile: con cuori schiva il colpo.',
    rules:
      'Una volta per ogni colpo può estrarre una carta: se è di cuori vale un Mancato! Con anche un Barile vero ha due tentativi.',
  },
  'kit-carlson': {
    name: 'Kit Carlson',
    meaning: 'Guarda tre carte e ne tiene due.',
    rules: 'Quando pesca vede le prime tre carte del mazzo e ne rimette una in cima.',
  },
  'lucky-duke': {
    name: 'Lucky Duke',
    meaning: 'Estrae due carte invece di una, e sceglie.',
    rules: 'Per Barile, Prigione e Dinamite scopre due carte e decide quale conta. Poi si scartano entrambe.',
  },
  'paul-regret': {
    name: 'Paul Regret',
    meaning: 'Sfuggente: tutti lo vedono più lontano di 1.',
    rules: 'È come se avesse sempre un Mustang. Con anche quello vero, gli altri lo vedono più lontano di 2.',
  },
  'pedro-ramirez': {
    name: 'Pedro Ramirez',
    meaning: 'Può prendere la prima carta dagli scarti.',
    rules: 'Può prendere la carta in cima agli scarti. La seconda viene dal mazzo.',
  },
  'rose-doolan': {
    name: 'Rose Doolan',
    meaning: 'Occhio di falco: vede tutti più vicini di 1.',
    rules: 'È come se avesse sempre un Mirino. Con anche quello vero, vede gli altri più vicini di 2.',
  },
  'sid-ketchum': {
    name: 'Sid Ketchum',
    meaning: 'Scarta due carte per 1 vita, quando vuole.',
    rules:
      'Può farlo quante volte vuole, nel turno di chiunque e anche in punto di morte. A differenza della Birra, funziona anche in due.',
  },
  'slab-the-killer': {
    name: 'Slab the Killer',
    meaning: 'Contro il suo BANG! servono due Mancato!',
    rules: 'Un Barile fortunato vale uno dei due. Per gli altri suoi colpi, come la Gatling, ne basta uno.',
  },
  'suzy-lafayette': {
    name: 'Suzy Lafayette',
    meaning: 'Se resta a mani vuote, pesca una carta.',
    rules: 'Pesca nell’istante in cui la sua ultima carta se ne va. In un Duello aspetta la fine.',
  },
  'vulture-sam': {
    name: 'Vulture Sam',
    meaning: 'Si prende le carte di ogni eliminato.',
    rules:
      'La mano e le carte in gioco dell’eliminato finiscono nella sua mano. Se da Sceriffo uccide un Vice, prima le prende e poi paga la penalità.',
  },
  'willy-the-kid': {
    name: 'Willy the Kid',
    meaning: 'Spara tutti i BANG! che vuole.',
    rules: 'Il limite di un BANG! per turno non vale per lui, con qualsiasi arma.',
  },
}

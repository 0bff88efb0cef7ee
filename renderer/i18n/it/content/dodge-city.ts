const CLOSE_SHOT =
  'Vale come un colpo, quindi si schiva come al solito. Le armi non ne allungano la portata, e non consuma il tuo BANG! del turno.'
const GREEN_DODGE = 'Quando ti sparano, scarta questa carta dal tavolo davanti a te. Schiva come un Mancato!'
const GREEN_SHOT = 'Si usa nel tuo turno. Il colpo si schiva come al solito e non consuma il tuo BANG! del turno.'

export const cards = {
  binocular: {
    name: 'Binocolo',
    meaning: 'Vedi tutti più vicini di 1.',
    rules: 'Funziona come un Mirino, e i due si sommano.',
  },
  hideout: {
    name: 'Riparo',
    meaning: 'Tutti ti vedono più lontano di 1.',
    rules: 'Funziona come un Mustang, e i due si sommano.',
  },
  dodge: {
    name: 'Schivata',
    meaning: 'Schiva un colpo, poi pesca 1 carta.',
    rules: 'Tienila in mano finché qualcuno non ti spara. Schiva come un Mancato!',
  },
  punch: { name: 'Pugno', meaning: 'Colpisci un giocatore a distanza 1.', rules: CLOSE_SHOT },
  springfield: {
    name: 'Springfield',
    meaning: 'Paga 1 carta: spara a qualsiasi distanza.',
    rules:
      'Scarta con questa un’altra carta dalla mano. Il colpo si schiva come al solito e non consuma il tuo BANG! del turno.',
  },
  brawl: {
    name: 'Rissa',
    meaning: 'Paga 1 carta: gli altri ne perdono una.',
    rules:
      'Scarta con questa un’altra carta dalla mano. Per ognuno degli altri, in senso orario, scegli se far scartare una carta in gioco o una a caso dalla mano.',
  },
  'rag-time': {
    name: 'Rag Time',
    meaning: 'Paga 1 carta: rubane una a chi vuoi.',
    rules:
      'Scarta con questa un’altra carta dalla mano. Prendi una carta in gioco a tua scelta, o una a caso dalla sua mano, a qualsiasi distanza.',
  },
  tequila: {
    name: 'Tequila',
    meaning: 'Paga 1 carta: 1 vita a chi vuoi.',
    rules:
      'Scarta con questa un’altra carta dalla mano. Puoi scegliere anche te. Funziona anche in due, ma non salva chi è in punto di morte.',
  },
  whisky: {
    name: 'Whisky',
    meaning: 'Paga 1 carta: recuperi 2 vite.',
    rules: 'Scarta con questa un’altra carta dalla mano. Funziona anche in due, ma non ti salva in punto di morte.',
  },
  bible: { name: 'Bibbia', meaning: 'Usala per schivare, poi pesca 1 carta.', rules: GREEN_DODGE },
  'iron-plate': { name: 'Placca di Ferro', meaning: 'Usala per schivare un colpo.', rules: GREEN_DODGE },
  sombrero: { name: 'Sombrero', meaning: 'Usalo per schivare un colpo.', rules: GREEN_DODGE },
  'ten-gallon-hat': { name: 'Cappello', meaning: 'Usalo per schivare un colpo.', rules: GREEN_DODGE },
  canteen: {
    name: 'Borraccia',
    meaning: 'Usala per recuperare 1 vita.',
    rules: 'Si usa nel tuo turno. Funziona anche in due, ma non ti salva in punto di morte.',
  },
  'can-can': {
    name: 'Can Can',
    meaning: 'Usalo: chi vuoi perde una carta.',
    rules:
      'Si usa nel tuo turno. Scarta una carta in gioco a tua scelta, o una a caso dalla sua mano, a qualsiasi distanza.',
  },
  conestoga: {
    name: 'Conestoga',
    meaning: 'Usalo per rubare una carta a chi vuoi.',
    rules:
      'Si usa nel tuo turno. Prendi una carta in gioco a tua scelta, o una a caso dalla sua mano, a qualsiasi distanza.',
  },
  'pony-express': {
    name: 'Pony Express',
    meaning: 'Usalo per pescare 3 carte.',
    rules: 'Si usa nel tuo turno. Puoi giocare subito le nuove carte.',
  },
  derringer: { name: 'Derringer', meaning: 'Usala: spari a distanza 1 e peschi 1.', rules: CLOSE_SHOT },
  knife: { name: 'Pugnale', meaning: 'Usalo per colpire a distanza 1.', rules: CLOSE_SHOT },
  pepperbox: { name: 'Pepperbox', meaning: 'Usala per sparare a un giocatore a tiro.', rules: GREEN_SHOT },
  'buffalo-rifle': { name: 'Fucile da Caccia', meaning: 'Usalo per sparare a qualsiasi distanza.', rules: GREEN_SHOT },
  howitzer: {
    name: 'Howitzer',
    meaning: 'Usalo per sparare a tutti gli altri.',
    rules:
      'Si usa nel tuo turno. Ognuno degli altri, in senso orario, deve schivare o perdere 1 vita. Non consuma il tuo BANG! del turno.',
  },
}

export const characters = {
  'apache-kid': {
    name: 'Apache Kid',
    meaning: 'Le carte di quadri degli altri non lo toccano.',
    rules:
      'Non possono prenderlo di mira, e quelle che colpiscono tutti lo saltano. I quadri valgono ancora per schivare i suoi colpi e in un Duello.',
  },
  'belle-star': {
    name: 'Belle Star',
    meaning: 'Nel suo turno le carte in gioco altrui non valgono.',
    rules:
      'Barili, Mustang e carte verdi degli altri sono spenti fino alla fine del suo turno. Le abilità dei personaggi funzionano ancora.',
  },
  'bill-noface': {
    name: 'Bill Noface',
    meaning: 'Pesca 1 carta, più 1 per ogni vita che gli manca.',
    rules: 'Sostituisce le solite due carte: una a vita piena, tre se gli mancano 2 vite.',
  },
  'chuck-wengam': {
    name: 'Chuck Wengam',
    meaning: 'Può cedere 1 vita per pescare 2 carte.',
    rules: 'Nel suo turno può farlo quante volte vuole, ma mai con l’ultima vita.',
  },
  'doc-holyday': {
    name: 'Doc Holyday',
    meaning: 'Una volta per turno scarta due carte per sparare.',
    rules:
      'Il bersaglio dev’essere a tiro, e non consuma il suo BANG! del turno. Apache Kid è al sicuro solo se entrambe le carte sono di quadri.',
  },
  'elena-fuente': {
    name: 'Elena Fuente',
    meaning: 'Può schivare con qualsiasi carta in mano.',
    rules: 'Quando le sparano, ogni carta della sua mano vale un Mancato!',
  },
  'greg-digger': {
    name: 'Greg Digger',
    meaning: 'Recupera 2 vite quando un altro viene eliminato.',
    rules: 'Non importa chi l’ha ucciso. Non supera mai il suo massimo.',
  },
  'herb-hunter': {
    name: 'Herb Hunter',
    meaning: 'Pesca 2 carte quando un altro viene eliminato.',
    rules: 'Non importa chi l’ha ucciso. Le carte si aggiungono a un’eventuale taglia.',
  },
  'jose-delgado': {
    name: 'José Delgado',
    meaning: 'Due volte per turno cambia una carta blu con due nuove.',
    rules: 'Nel suo turno può scartare una carta blu dalla mano e pescarne 2 dal mazzo.',
  },
  'molly-stark': {
    name: 'Molly Stark',
    meaning: 'Pesca una carta per ognuna che usa fuori turno.',
    rules: 'Conta ogni BANG!, Mancato! o Birra che sceglie di usare fuori dal suo turno. In un Duello pesca alla fine.',
  },
  'pat-brennan': {
    name: 'Pat Brennan',
    meaning: 'Invece di pescare può prendere una carta in gioco.',
    rules: 'Al posto di tutta la pescata può prendere in mano una carta che sta davanti a un giocatore qualsiasi.',
  },
  'pixie-pete': {
    name: 'Pixie Pete',
    meaning: 'Pesca 3 carte invece di 2.',
    rules: 'All’inizio di ogni suo turno prende tre carte dal mazzo.',
  },
  'sean-mallory': {
    name: 'Sean Mallory',
    meaning: 'Può tenere in mano fino a 10 carte.',
    rules: 'A fine turno scarta solo le carte oltre la decima, quante che siano le sue vite.',
  },
  'tequila-joe': {
    name: 'Tequila Joe',
    meaning: 'Una Birra gli ridà 2 vite.',
    rules: 'Vale anche in punto di morte. Le altre bevande lo curano come chiunque.',
  },
  'vera-custer': {
    name: 'Vera Custer',
    meaning: 'A ogni turno copia l’abilità di un altro.',
    rules:
      'Subito prima di pescare sceglie un altro personaggio vivo. Ha quell’abilità fino all’inizio del suo turno successivo.',
  },
}

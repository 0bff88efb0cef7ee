import type en from '../../en/content'
import * as base from './base'
import * as dodgeCity from './dodge-city'

export default {
  card: { ...base.cards, ...dodgeCity.cards },
  character: { ...base.characters, ...dodgeCity.characters },
  colour: {
    brown: { name: 'Gioca e scarta', meaning: 'Una carta marrone fa effetto e si scarta.' },
    blue: {
      name: 'Resta in gioco',
      meaning: 'Una carta blu resta sul tavolo e funziona subito. Nessuno può averne due con lo stesso nome.',
    },
    green: {
      name: 'Cala ora, usa poi',
      meaning:
        'Una carta verde aspetta davanti a te. Finito il turno in cui l’hai calata, puoi scartarla per il suo effetto.',
    },
  },
  role: {
    sheriff: {
      name: 'Sceriffo',
      count: '{count} Sceriffo | {count} Sceriffi',
      goal: 'Sopravvivi a tutti i Fuorilegge e al Rinnegato.',
      goalOfEight: 'Sopravvivi a tutti i Fuorilegge e ai due Rinnegati.',
      rules:
        'L’unico ruolo noto a tutti. Lo Sceriffo ha 1 vita in più, gioca per primo e non va in Prigione, ma se uccide un Vice paga con le sue carte.',
    },
    deputy: {
      name: 'Vice',
      count: '{count} Vice',
      goal: 'Tieni in vita lo Sceriffo fino alla fine.',
      goalOfThree: 'Elimina tu stesso il Rinnegato.',
      rules:
        'I Vice, vivi o morti, vincono con lo Sceriffo quando non restano Fuorilegge né Rinnegati. Lo Sceriffo non sa chi sono.',
    },
    outlaw: {
      name: 'Fuorilegge',
      count: '{count} Fuorilegge',
      goal: 'Fai fuori lo Sceriffo.',
      goalOfThree: 'Elimina tu stesso il Vice.',
      rules:
        'I Fuorilegge, vivi o morti, vincono insieme quando cade lo Sceriffo, a meno che resti solo un Rinnegato. Chi uccide un Fuorilegge pesca 3 carte.',
    },
    renegade: {
      name: 'Rinnegato',
      count: '{count} Rinnegato | {count} Rinnegati',
      goal: 'Resta l’unico vivo: lo Sceriffo deve cadere per ultimo.',
      goalOfThree: 'Elimina tu stesso il Fuorilegge.',
      goalOfEight: 'Resta l’unico vivo. L’altro Rinnegato è tuo rivale.',
      rules: 'Un Rinnegato vince da solo, come unico superstite. Se lo Sceriffo cade prima, vincono i Fuorilegge.',
    },
  },
  mode: {
    three:
      'In tre i ruoli sono scoperti e comincia il Vice. Chi uccide il proprio bersaglio vince subito; dopo ogni altra morte vince l’ultimo rimasto. Ogni uccisione vale 3 carte.',
  },
  set: {
    base: { name: 'Gioco base', meaning: 'Il mazzo classico di 80 carte e 16 personaggi.' },
    'dodge-city': { name: 'Dodge City', meaning: 'Altre 40 carte, tra cui quelle verdi, e altri 15 personaggi.' },
  },
  option: {
    characters: {
      name: 'Personaggi',
      values: {
        pick: { name: 'Uno a scelta tra due', meaning: 'Ognuno riceve due personaggi e ne tiene uno.' },
        random: { name: 'A caso', meaning: 'Ognuno riceve un solo personaggio.' },
      },
    },
    sheriffPenalty: {
      name: 'Se lo Sceriffo uccide un Vice',
      values: {
        all: { name: 'Perde tutto', meaning: 'Lo Sceriffo scarta la mano e le carte in gioco.' },
        hand: { name: 'Perde la mano', meaning: 'Lo Sceriffo scarta la mano e tiene le carte in gioco.' },
      },
    },
    jail: {
      name: 'Un turno in Prigione',
      values: {
        'skip-turn': {
          name: 'Si salta tutto',
          meaning: 'Chi resta dentro salta l’intero turno e tiene tutte le carte.',
        },
        'skip-to-discard': {
          name: 'Si scarta comunque',
          meaning: 'Chi resta dentro salta il turno, ma scarta le carte oltre il limite.',
        },
      },
    },
  },
  suit: { S: 'picche', H: 'cuori', D: 'quadri', C: 'fiori' },
  ui: {
    close: 'Chiudi',
    language: 'Lingua',
    face: '{rank} di {suit}',
    card: '{name}, {face}',
    weapon: '{name}, gittata {reach}',
    life: 'Vite: {life} su {max}',
    hand: '{count} carta in mano | {count} carte in mano',
    secondsLeft: 'Resta {count} secondo | Restano {count} secondi',
    unknown: 'Viene da una versione più recente di Sundown.',
  },
} satisfies typeof en

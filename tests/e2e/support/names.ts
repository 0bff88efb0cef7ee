/** As long as a name may be, in narrow, wide and unbroken writing. */
export const LONG_NAMES = [
  'Wilhelmina Brown',
  'Maximiliano Ruiz',
  '住在黃昏小鎮最西邊的那位快槍俠客',
  'Bartholomew 🤠 Jr',
  'Alexandrina-Rose',
  'Wolfeschlegelste',
  'Владимир Соколов',
  'Giovanbattista M',
]

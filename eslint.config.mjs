import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript'
import { importX } from 'eslint-plugin-import-x'
import vue from 'eslint-plugin-vue'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

const NODE = { regex: '^node:|^(electron|ws)$', message: 'This folder runs without Node and Electron.' }
const ELECTRON = { regex: '^electron$|/desktop/', message: 'The host also runs under plain Node.' }
const folders = (...names) => ({
  regex: `^(@shared|\\.\\.)/(.*/)?(${names.join('|')})(/|$)`,
  message: 'This import crosses a layer: see docs/architecture.md.',
})
const ENGINE_INTERNALS = {
  regex: '/engine($|/(?!public$))',
  message: 'Only the types in engine/public may be used here: they are what a viewer may know.',
}
const RULES = {
  regex: '/sets($|/(?!facts$))|/extra-sets$',
  message: 'The rules reach the full state: use sets/facts.',
}
const BEYOND_KNOWLEDGE = {
  regex: '/engine($|/(?!(public|knowledge-kit)$))|/sets/(?!facts$)',
  message: 'A bot runs the rule book only on worlds made from its knowledge: use engine/knowledge-kit.',
}
const ART = { regex: '/art(/|$)|^@generated/(?!facts)', message: 'The rules run on the host, which draws nothing.' }
const LATER_SETS = { regex: '^\\.\\./[^.]|^@shared/sets/', message: 'The first set is played without the others.' }
const BEYOND_THE_KIT = {
  regex: '^(?!\\./|@generated/icons/|(\\.\\./)+renderer/art/kit$)',
  message: "A set's art is sent to phones: it may import its own folder, its icons and renderer/art/kit.",
}
const BEYOND_THE_ROOM = {
  regex: '^(\\.\\./)+(evening|network|saves|server)/',
  message: 'These folders use the room, and the room does not know them: attach a feature in open-room.ts.',
}

const layer = (files, ...patterns) => ({ files, rules: { 'no-restricted-imports': ['error', { patterns }] } })

export default defineConfig(
  { ignores: ['.generated', 'out', 'dist', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.recommended,
  vue.configs['flat/recommended'],
  prettier,
  { files: ['**/*.vue'], languageOptions: { parserOptions: { parser: ts.parser }, globals: globals.browser } },
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  {
    rules: {
      eqeqeq: 'error',
      'vue/no-v-html': 'error',
      'vue/no-bare-strings-in-template': 'error',
      'vue/require-default-prop': 'off',
    },
  },
  {
    files: ['shared/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['Date', 'performance', 'setTimeout', 'setInterval', 'process', 'Buffer', 'crypto', 'window', 'document'],
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  layer(['shared/engine/**'], NODE, folders('sets', 'bots', 'evening', 'protocol', 'electron', 'renderer')),
  layer(
    ['shared/sets/**', 'shared/modes/**'],
    NODE,
    ART,
    folders('bots', 'evening', 'protocol', 'electron', 'renderer'),
  ),
  layer(['shared/sets/base/**'], NODE, ART, LATER_SETS, folders('bots', 'evening', 'protocol', 'electron', 'renderer')),
  layer(['shared/sets/*/art/**'], BEYOND_THE_KIT),
  layer(['shared/bots/**'], NODE, BEYOND_KNOWLEDGE, folders('evening', 'protocol', 'electron', 'renderer')),
  layer(
    ['shared/evening/**', 'shared/company/**'],
    NODE,
    ENGINE_INTERNALS,
    RULES,
    folders('bots', 'protocol', 'electron', 'renderer'),
  ),
  layer(['shared/scenario/**'], NODE, folders('bots', 'evening', 'protocol', 'electron', 'renderer')),
  layer(['shared/season/**'], NODE, ENGINE_INTERNALS, RULES, folders('bots', 'protocol', 'electron', 'renderer')),
  layer(['shared/protocol/**'], NODE, ENGINE_INTERNALS, folders('sets', 'bots', 'electron', 'renderer')),
  layer(['electron/host/**', 'electron/cli.ts'], ELECTRON, folders('renderer')),
  layer(['electron/host/room/**'], ELECTRON, folders('renderer'), BEYOND_THE_ROOM),
  {
    files: ['electron/**/*.ts'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts'] },
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: { 'import-x/no-cycle': ['error', { includeTypes: true, ignoreExternal: true }] },
  },
  layer(['renderer/**'], NODE, ENGINE_INTERNALS, RULES, folders('bots', 'scenario', 'electron')),
)

import ts from 'typescript'
import { parse } from 'vue/compiler-sfc'

/** A component's template is read as text, since its expressions hide in attributes. */
function codeOf(file: string, source: string): { script: string; template: string } {
  if (!file.endsWith('.vue')) return { script: source, template: '' }
  const { script, scriptSetup, template } = parse(source).descriptor
  return {
    script: [script?.content, scriptSetup?.content].join('\n'),
    template: template?.content.replace(/<!--.*?-->/gs, '') ?? '',
  }
}

/** Every name, string and pattern in a file. Comments are left out: they may give examples. */
function tokensOf(file: string, source: string): { names: string[]; keys: string[]; strings: string[] } {
  const { script, template } = codeOf(file, source)
  const quoted = [...template.matchAll(/'([^'"]*)'/g), ...template.matchAll(/\s(?!class=)[a-z-]+="([^"]*)"/g)]
  const tokens = {
    names: [...(template.match(/[\w-]+/g) ?? [])],
    keys: [] as string[],
    strings: quoted.map(([, text = '']) => text),
  }
  const visit = (node: ts.Node): void => {
    if (ts.isIdentifier(node)) {
      tokens.names.push(node.text)
      const isKey =
        (ts.isPropertyAssignment(node.parent) || ts.isPropertyAccessExpression(node.parent)) &&
        node.parent.name === node
      if (isKey) tokens.keys.push(node.text)
    } else if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node) || ts.isRegularExpressionLiteral(node))
      tokens.strings.push(node.text)
    ts.forEachChild(node, visit)
  }
  visit(ts.createSourceFile('file.ts', script, ts.ScriptTarget.Latest, true))
  return tokens
}

/** `veraCuster`, `VERA_CUSTER` and `Vera Custer` all become `-vera-custer-`. */
const spelling = (text: string) =>
  `-${text
    .replace(/([a-z])([A-Z])/g, '$1-$2')
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')}-`

/**
 * The ids that a file names. One of several words counts in any spelling, even inside a longer name. One of a single
 * word counts as a key or as a whole part of a string, unless it is among `plainWords`: then only where it can be
 * nothing but a card, as in `card.duel.name` and `duel/8C`.
 */
export function idsNamed(file: string, source: string, ids: string[], plainWords: string[] = []): string[] {
  const { names, keys, strings } = tokensOf(file, source)
  const spelled = [...names, ...strings].map(spelling).join(' ')
  const words = new Set([...keys, ...strings.flatMap((text) => text.split(/[./,|()^$]/))])
  const isCard = (id: string) => strings.some((text) => new RegExp(`^${id}/|\\bcard\\.${id}\\b`).test(text))
  return ids.filter((id) => {
    if (id.includes('-')) return spelled.includes(`-${id}-`)
    return plainWords.includes(id) ? isCard(id) : words.has(id)
  })
}

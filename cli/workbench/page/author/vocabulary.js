// The words of conditions with their meanings. The language's own are explained by the tables of
// the manual's page on conditions, and a named condition by the comment above it.
import {call} from '../api.js'
import {subject} from './source.js'

/**
 * @typedef {Object} Word
 * @property {string} name
 * @property {{name: string, type?: string}[]} parameters
 * @property {'truth' | 'number' | 'points' | null} gives null for an operator
 * @property {string} meaning
 * @property {string} chapter
 */

const OPERATORS = {
  and: 'Both hold', or: 'One or both hold', not: 'What follows does not hold',
  after: 'What follows holds once these moves are played: after(*, a)',
}

let manual = null

/** @param {string} page @returns {Map<string, {parameters: string[], meaning: string, chapter: string}>} */
function readManual(page) {
  const entries = new Map()
  let chapter = ''
  for (const line of page.split('\n')) {
    if (line.startsWith('## ')) chapter = line.slice(3)
    if (!line.startsWith('| `')) continue
    const [forms, ...cells] = line.split('|').slice(1, -1).map(cell => cell.trim())
    const words = cells.pop().replaceAll('`', '')
    const starter = /^(attacker|owner)$/.test(cells[0]) ? ` (the ${cells[0]} moves first)` : ''
    const meaning = words.charAt(0).toUpperCase() + words.slice(1) + starter
    for (const [, name, list] of forms.matchAll(/`([a-z-]+)(?:\(([^)]*)\))?`/g))
      entries.set(name, {parameters: list?.split(', ') ?? [], meaning, chapter})
  }
  return entries
}

/** @returns {Promise<Word[]>} all that the open file may use, in the manual's order */
export async function vocabulary() {
  const {words, named} = await call('words', subject())
  manual ??= readManual(await (await fetch('conditions.md')).text())
  const order = [...manual.keys()]
  return [
    ...words.sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name)).map(({name, takes, gives}) => {
      const {parameters = [], meaning = '', chapter = 'Others'} = manual.get(name) ?? {}
      return {name, gives, meaning, chapter, parameters: takes.map((type, i) => ({type, name: parameters[i] ?? type}))}
    }),
    ...Object.entries(named).map(([name, {parameters, gives, meaning, own}]) =>
      ({name, gives, meaning, chapter: own ? 'Your conditions' : 'Standard conditions', parameters: parameters.map(each => ({name: each}))})),
    ...Object.entries(OPERATORS).map(([name, meaning]) =>
      ({name, meaning, gives: null, chapter: '', parameters: name === 'after' ? [{name: 'moves'}] : []})),
  ]
}

/** "libs(p)". @param {Word} word @param {string[]} [values] in place of the parameters */
export const callOf = ({name, parameters}, values = parameters.map(each => each.name)) =>
  values.length ? `${name}(${values.join(', ')})` : name

// Offers the words of conditions, with their meanings, while one is typed.
import {fill, h} from '../dom.js'
import {editor} from './source.js'
import {callOf, vocabulary} from './vocabulary.js'

const SHORTEST_PREFIX = 2
/** Of these, the last before the caret says whether it is in a condition. */
const LANDMARKS = /(?<![\w-])(?:where|condition|play|avoid|always|never|fact|title|japanese|tags|overrides|allow|diagram|example|counterexample|otherwise)(?![\w-])|[{}]/g

export const completions = h('ul.list.completions', {role: 'listbox', 'aria-label': 'Words of conditions', hidden: true})
/** Fetched anew for each condition that is begun. @type {Promise<import('./vocabulary.js').Word[]> | null} */
let words = null
/** @type {import('./vocabulary.js').Word[]} */
let offered = []
let chosen = 0

/** The part of a word before the caret. @returns {string | null} null outside a condition */
function typedWord() {
  const before = editor.text.slice(0, editor.caret)
  if (/[#"]/.test(before.slice(before.lastIndexOf('\n') + 1))) return null
  const [prefix] = before.slice(-40).match(/[a-z-]*$/)
  const landmark = before.slice(0, before.length - prefix.length).replace(/"(?:\\.|[^"\\\n])*"|#.*/g, '').match(LANDMARKS)?.at(-1)
  return landmark === 'where' || landmark === 'condition' ? prefix : null
}

/** @param {import('./vocabulary.js').Word} word */
function complete({name, parameters}) {
  const {text, caret} = editor
  const start = caret - typedWord().length
  const brackets = parameters.length && text[caret] !== '(' ? '()' : ''
  offer([])
  editor.replace(text.slice(0, start) + name + brackets + text.slice(caret), start + name.length + (brackets ? 1 : 0))
}

/** @param {import('./vocabulary.js').Word[]} some @param {number} [index] */
function offer(some, index = 0) {
  offered = some
  chosen = index
  const onpointerdown = event => event.preventDefault() // the editor keeps the focus
  fill(completions, some.map((word, i) =>
    h('li.item', {role: 'option', 'aria-selected': `${i === index}`, onpointerdown, onclick: () => complete(word)},
      h('span.grow', {}, h('code', {}, callOf(word)), h('small', {}, word.meaning))))).hidden = !some.length
  completions.style.top = `${editor.caretBottom + 10}px`
  completions.children[index]?.scrollIntoView({block: 'nearest'})
}

/** @param {number} shortest how much must have been typed */
async function update(shortest) {
  const prefix = typedWord()
  if (prefix === null) words = null
  if (prefix === null || prefix.length < shortest) return offer([])
  const all = await (words ??= vocabulary().catch(() => []))
  const fitting = all.filter(word => word.name.startsWith(prefix))
  if (typedWord() === prefix && document.activeElement === editor.field)
    offer(fitting.some(word => word.name === prefix && !word.parameters.length) ? [] : fitting)
}

editor.field.addEventListener('input', event => (event.data?.length === 1 || offered.length ? update(SHORTEST_PREFIX) : null))
editor.field.addEventListener('click', () => offer([]))
editor.field.addEventListener('blur', () => {
  words = null
  offer([])
})
editor.field.addEventListener('keydown', event => {
  const step = {ArrowDown: 1, ArrowUp: -1}[event.key]
  if (event.ctrlKey && event.key === ' ') update(0)
  else if (!offered.length) return
  else if (step) offer(offered, (chosen + step + offered.length) % offered.length)
  else if (event.key === 'Enter' || event.key === 'Tab') complete(offered[chosen])
  else return void ((event.key.length > 1 || event.ctrlKey) && event.key !== 'Backspace' && offer([]))
  event.preventDefault()
})

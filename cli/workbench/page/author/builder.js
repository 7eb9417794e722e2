// Building a condition from menus, for one who does not know its words.
import {ask, field, fill, h, hint, menu} from '../dom.js'
import {finder} from '../lists.js'
import {callOf, vocabulary} from './vocabulary.js'

/** @typedef {import('./vocabulary.js').Word} Word */

const CELLS = {1: 'an empty point', 2: 'your stone', 4: "the opponent's stone"}
const COMPARISONS = [['==', 'is'], ['<=', 'is at most'], ['>=', 'is at least'], ['!=', 'is not']]
const SIDES = [['X', 'X, the side that plays'], ['O', 'O, the opponent']]

/** @param {Word['parameters'][0]} parameter */
const captionOf = ({name, type}) => (type ? `The ${type === 'points' ? 'point' : type} ${name}` : name)

/** @param {Word[]} words @returns {Promise<Word | undefined>} */
async function chooseWord(words) {
  const list = h('div.stack.words')
  const showFitting = () => {
    const fits = finder(filter.value)
    const fitting = words.filter(word => fits(word.name, word.meaning, word.chapter))
    fill(list, [...new Set(fitting.map(word => word.chapter))].map(chapter => [h('b.faint', {}, chapter),
      h('ul', {}, fitting.filter(word => word.chapter === chapter).map(word =>
        h('li', {}, h('button.item', {value: word.name}, h('span.grow', {}, word.meaning, h('small', {}, h('code', {}, callOf(word))))))))]))
  }
  const filter = h('input', {type: 'search', placeholder: 'Liberties, ladder, eyes…', 'aria-label': 'Find a word', oninput: showFitting})
  showFitting()
  const name = await ask('What must be so?', [filter, list], [])
  return words.find(word => word.name === name)
}

/** Letters come before the move. @param {[number, string][]} cells @returns {[string, string][]} options for a menu */
function labelOptions(cells) {
  const labelled = new Map(cells.filter(([, label]) => label).map(([accepts, label]) =>
    [label, label === '*' ? '*, the move' : `${label}, ${CELLS[accepts] ?? 'a point'}`]))
  return [...labelled].sort(([a], [b]) => (a === '*') - (b === '*') || a.localeCompare(b))
}

/** A named condition's parameter may stand for anything, so it is typed. @param {Word['parameters'][0]} parameter @param {number} index @param {[string, string][]} labels */
function controlFor({name, type}, index, labels) {
  const likely = labels[Math.min(index, labels.length - 1)]?.[0] ?? ''
  if (type === 'side') return menu(name, SIDES)
  if (type === 'points') return Object.assign(menu(name, labels), {value: likely, required: true})
  if (type === 'pattern') return h('input', {placeholder: 'monkey-jump', required: true})
  return h('input', type ? {type: 'number', value: 1, required: true} : {value: likely, required: true})
}

/** @param {[number, string][]} cells of the pattern's diagram @returns {Promise<string | null>} the text of a condition */
export async function buildCondition(cells) {
  const word = await chooseWord((await vocabulary()).filter(each => each.gives === 'truth' || each.gives === 'number'))
  if (!word) return null
  const labels = labelOptions(cells)
  const values = word.parameters.map((parameter, i) => controlFor(parameter, i, labels))
  const when = menu('When', [['', 'as the stones stand'], ...(labels.some(([label]) => label === '*') ? [['after(*) ', 'after the move']] : [])])
  const isNumber = word.gives === 'number'
  const test = isNumber ? menu('The number', COMPARISONS) : menu('It must be', [['', 'true'], ['not ', 'false']])
  const amount = h('input', {type: 'number', value: 2, required: true})
  const text = () => {
    const call = callOf(word, values.map(control => control.value))
    return when.value + (isNumber ? `${call} ${test.value} ${amount.value}` : test.value + call)
  }
  const written = h('code', {}, `where ${text()}`)
  const form = h('div.fields', {oninput: () => fill(written, `where ${text()}`)},
    values.map((control, i) => field(captionOf(word.parameters[i]), control)), field('When', when),
    field(isNumber ? 'The number' : 'It must be', test), isNumber && field('Compared with', amount))
  const advice = word.parameters.length > 0 && hint('To speak of another stone, first give it a letter with the Label tool.')
  return (await ask(callOf(word), [h('p', {}, word.meaning), form, h('p.note', {}, written), advice], ['Add'])) ? text() : null
}

// What several panels show alike.
import {call} from '../api.js'
import {place, preview, previewing} from '../board.js'
import {figure, h} from '../dom.js'
import {visit} from '../files.js'
import {ring, stone} from '../shapes.js'

/** The letters that tie a list's first rows to points of the board. */
export const LETTERS = 'ABCDEF'

/** @param {Object} pattern an entry of the library */
export const titleOf = pattern => pattern.title || pattern.name

/** @param {Object} pattern */
export const heading = pattern => h('h2', {}, titleOf(pattern), pattern.japanese && h('i', {}, ` ${pattern.japanese}`))

/** @param {{points: string[], at: string | null, color: string, kind: string}} match */
export const lightUp = ({points, at, color, kind}) =>
  preview(points, at && [stone(place(at), color, 'ghost'), ring(place(at), kind === 'avoid' ? 'bad' : '')])

/**
 * A row of a list of moves.
 * @param {{letter?: string, point: string, number?: string, onPoint: () => void, onclick?: () => *}} row
 * @param {...import('../dom.js').Child} words
 */
export const moveRow = ({letter, point, number, onPoint, onclick}, ...words) =>
  h('button.item', {...previewing(onPoint), onclick},
    h('span.letter', {}, letter), h('span.point', {}, point), h('span.grow', {}, words), h('span.number', {}, number))

const OUTCOMES = {
  'does-not-fire': 'It does not match', fires: 'It matches, and should not', 'illegal-move': 'Its move is illegal',
  'claim-refuted': 'The reader refutes its claim', 'claim-unconfirmed': 'The reader cannot confirm its claim',
}

/** @param {Object} example */
export function exampleCard(example) {
  const kind = example.counterexample ? 'Counterexample' : 'Example'
  const onclick = async () => {
    const {games: [{sgf, node}]} = await call('record/open', {text: example.text})
    await visit({sgf, node, name: `${kind} of ${example.pattern}`})
  }
  return h(`button.card.${example.passed ? 'good' : 'bad'}`, {onclick, title: 'Put it on the board'},
    figure(example.drawing), h('b', {}, kind), example.title && h('span', {}, example.title),
    h('span.faint', {}, OUTCOMES[example.outcome] ?? 'Passes'))
}

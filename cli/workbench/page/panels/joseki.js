// Walking the joseki graph, one corner at a time.
import {latest} from '../api.js'
import {alternating, draw, isPoint, numbered, place, preview} from '../board.js'
import {choice, colorName, counted, fill, h, hint} from '../dom.js'
import {edit, game, here, isHere} from '../game.js'
import {badge} from '../shapes.js'
import {isOpen} from '../tabs.js'
import {moveRow} from './parts.js'

const CORNERS = {'top-right': 'Top right', 'top-left': 'Top left', 'bottom-left': 'Bottom left', 'bottom-right': 'Bottom right'}
const TONES = {joseki: 'good', playable: 'muted', trick: 'warn', mistake: 'bad'}
const LETTERS = 'ABCDEFGHIJKL'

const askBook = latest('joseki')
const corner = choice('div.row', Object.entries(CORNERS), () => render())
const list = h('div.stack')
let book = null

/** @param {Object} known a continuation @param {string} [letter] */
function row({color, move, kind, title, comment, games, line, condition, spoiled_by}, letter) {
  const onPoint = () => preview([], numbered(alternating(line, color)))
  const onclick = () => edit('play', {point: move, color})
  return h('li', {}, moveRow({letter, point: isPoint(move) ? move : '–', number: games && counted(games, 'game'), onPoint, onclick},
    h(`b.${TONES[kind]}`, {}, isPoint(move) ? kind : `tenuki, ${kind}`), title && ` · ${title}`,
    h('small', {}, comment),
    condition && h('small', {}, h('code', {}, condition.text), ` is ${condition.holds ?? 'unsettled'} here.`),
    spoiled_by && h('small', {}, `The stone at ${spoiled_by} is in its way.`)))
}

/** @param {Object} review of a corner */
function history({in_book, left_book: left, line_had_ended, mistake, spoiled_by}) {
  const named = ({move_number, color, move}) => `${colorName(color)} ${move_number} at ${move}`
  const words = [
    mistake && `The book faults ${named(mistake)}. ${mistake.comment}`,
    left && `${named(left)} ${line_had_ended ? 'came after the end of the line' : 'left the book'}.`,
    left?.book.length > 0 && `The book has ${left.book.join(', ')}.`,
    spoiled_by && `The stone at ${spoiled_by} stands too near.`,
    !in_book && !left && 'This corner is out of the book.',
  ].filter(Boolean)
  return words.length > 0 && h('p.note', {}, words.join(' '))
}

function render() {
  const mover = game.position.to_move
  const moves = book.moves.filter(known => known.corner === corner.value)
  const own = moves.filter(known => known.color === mover)
  const other = moves.filter(known => known.color !== mover)
  const lettered = own.filter(known => isPoint(known.move)).slice(0, LETTERS.length)
  const section = (title, some) =>
    some.length > 0 && [h('h3', {}, title), h('ul.list', {}, some.map(known => row(known, LETTERS[lettered.indexOf(known)])))]
  fill(list, history(book.corners.find(each => each.corner === corner.value)),
    section(`${colorName(mover)} to play`, own), section(`If ${colorName(mover)} plays elsewhere`, other),
    hint(moves.length ? 'Point at a move to see its line; click to play it.' : 'The book has no move here. Step back, or choose another corner.'))
  draw('panel', lettered.map((known, i) => badge(place(known.move), LETTERS[i], TONES[known.kind])))
}

/** Turns to the corner of the last move, so that the list keeps up with a game. */
function turnToLastMove() {
  const {last_move: last} = game.position
  if (!isPoint(last)) return
  const {x, y} = place(last)
  const {width, height} = game.sheet.tree
  const name = `${2 * y < height ? 'top' : 'bottom'}-${2 * x < width - 1 ? 'left' : 'right'}`
  corner.element.children[Object.keys(CORNERS).indexOf(name)].click()
}

/** @type {import('../tabs.js').Panel} */
export const josekiPanel = {
  name: 'Joseki',
  content: [corner.element, list],
  async follow() {
    const asked = here()
    const answer = await askBook(asked)
    if (!answer || !isHere(asked) || !isOpen(josekiPanel)) return
    book = answer
    turnToLastMove()
    render()
  },
}

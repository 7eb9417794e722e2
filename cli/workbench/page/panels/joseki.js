// Walking the joseki graph, one corner at a time.
import {alternating, draw, isPoint, numbered, place, preview} from '../board.js'
import {playMove} from '../contest.js'
import {ask, button, choice, colorName, counted, field, fill, h, hint, menu} from '../dom.js'
import {beforePosition, game, PositionTask} from '../game.js'
import {badge} from '../shapes.js'
import {isOpen} from '../tabs.js'
import {moveRow} from './parts.js'
import {addJoseki} from './pattern.js'

const CORNERS = {'top-right': 'Top right', 'top-left': 'Top left', 'bottom-left': 'Bottom left', 'bottom-right': 'Bottom right'}
const TONES = {joseki: 'good', playable: 'muted', trick: 'warn', mistake: 'bad'}
const LETTERS = 'ABCDEFGHIJKL'

const lookingUp = new PositionTask('Looking in the book')
const corner = choice('div.row', Object.entries(CORNERS), () => book && render())
const list = h('div.stack')
const writing = button('Write this line as a joseki…', write)
let book = null

/** @param {Object} known a continuation @param {string} [letter] */
function row({color, move, kind, title, comment, games, line, condition, spoiled_by}, letter) {
  const onPoint = () => preview([], numbered(alternating(line, color)))
  const onclick = () => playMove(move, color)
  return h('li', {}, moveRow({letter, point: isPoint(move) ? move : '–', number: games && counted(games, 'game'), onPoint, onclick},
    h(`b.${TONES[kind]}`, {}, isPoint(move) ? kind : `tenuki, ${kind}`), title && ` · ${title}`,
    h('small', {}, comment),
    condition && h('small', {}, h('code', {}, condition.text), ` is ${condition.holds ?? 'unsettled'} here.`),
    spoiled_by && h('small', {}, `The stone at ${spoiled_by} is in its way.`)))
}

/** @param {{move_number: number, color: string, move: string}} played */
const named = ({move_number, color, move}) => `${colorName(color)} ${move_number} at ${move}`

/** @param {Object} played a move that the book knows */
const verdict = played =>
  h('p', {}, `${named(played)} is `, h(`b.${TONES[played.kind]}`, {}, /trick|mistake/.test(played.kind) ? `a ${played.kind}` : played.kind),
    `. ${played.comment}`, /trick|mistake/.test(played.kind) && played.book.length > 0 && ` The book has ${played.book.join(', ')}.`)

/** @param {Object} review of a corner */
function history({in_book, left_book: left, line_had_ended, mistakes, latest, has_ended, comment, spoiled_by}) {
  const isNews = in_book && latest && latest.move_number !== mistakes.at(-1)?.move_number
  const departure = [
    left && `${named(left)} ${line_had_ended ? 'came after the end of the line' : 'left the book'}.`,
    left?.book.length > 0 && `The book has ${left.book.join(', ')}.`,
    spoiled_by && `The stone at ${spoiled_by} stands too near.`,
    !in_book && !left && 'This corner is out of the book.',
  ].filter(Boolean)
  return h('div.note.stack', {}, mistakes.map(verdict), isNews && verdict(latest),
    (has_ended || comment) && h('p', {}, has_ended && h('b', {}, 'The line ends here. '), comment !== latest?.comment && comment),
    departure.length > 0 && h('p', {}, departure.join(' ')))
}

async function write() {
  const [title, result] = [h('input'), h('input')]
  const kind = menu('The last move is', Object.keys(TONES).map(name => [name, name]))
  const content = [
    h('p', {}, 'The moves played in the corner of the last stone go into your pattern file, with their comments. Lines that begin alike are joined.'),
    field('Title', title), field('The last move is', kind), field('Closing comment, if the line ends here', result),
  ]
  if (await ask('Write a joseki', content, ['Write it'])) await addJoseki({title: title.value, kind: kind.value, result: result.value})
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
    hint(moves.length ? 'Point at a move to see its line; click to play it.' : 'The book has no move here. Play on to add a line of your own, or choose another corner.'))
  list.classList.remove('stale')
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
  content: [corner.element, list, h('p', {}, writing)],
  async follow() {
    writing.disabled = !game.position.last_move
    const answer = await lookingUp.ask('joseki')
    if (!answer || !isOpen(josekiPanel)) return
    book = answer
    turnToLastMove()
    render()
  },
}

beforePosition(() => {
  book = null
  list.classList.add('stale')
})

// Editing the game: moves, set-up stones, marks and comments.
import {draw, isPoint, place, stoneAt} from '../board.js'
import {colorToPlace, playMove, rearrange} from '../contest.js'
import {button, choice, dot, field, fill, h, hint, notify, singly} from '../dom.js'
import {saveGame} from '../files.js'
import {currentNode, edit, game, typeEdit} from '../game.js'
import {stone} from '../shapes.js'

const FACTS = {
  black_player: 'Black', white_player: 'White', black_rank: "Black's rank", white_rank: "White's rank",
  komi: 'Komi', result: 'Result', date: 'Date', event: 'Event',
}

const MOST_KOMI = 1000

const tool = choice('div.row', [
  ['play', 'Move'], ['B', [dot('B'), 'Black']], ['W', [dot('W'), 'White']],
  ['TR', 'Triangle'], ['SQ', 'Square'], ['CR', 'Circle'], ['MA', 'Cross'], ['label', 'Letter'],
])
const comment = h('textarea', {rows: 4, 'aria-label': 'Comment', placeholder: 'A comment on this move', oninput: typeComment})
const facts = Object.keys(FACTS).map(name => h('input', {name, oninput: event => typeFact(event.target), onchange: event => checkFact(event.target)}))
const captured = h('span.faint.grow')
const deleting = button('Delete from here', () => rearrange('delete'))

const commentField = () => `comment ${game.position.node}`

function typeComment() {
  typeEdit(commentField(), {action: 'comment', node: game.position.node, text: comment.value})
}

/** @param {HTMLInputElement} input @returns {string | number | null | undefined} undefined if it makes no sense */
function factIn({name, value}) {
  const text = value.trim()
  if (name !== 'komi') return text
  const points = Number(text.replace(',', '.'))
  return !text ? null : Math.abs(points) <= MOST_KOMI ? points : undefined
}

/** @param {HTMLInputElement} input */
function typeFact(input) {
  if (factIn(input) !== undefined) typeEdit(input.name, {action: 'info', [input.name]: factIn(input)})
}

/** @param {HTMLInputElement} input */
function checkFact(input) {
  if (factIn(input) !== undefined) return
  notify('Komi is a number of points, such as 6.5.')
  input.value = game.sheet.tree.info.komi ?? ''
}

/** Leaves alone what is half typed. @param {HTMLInputElement} input */
function showFact(input) {
  const {typed, tree: {info}} = game.sheet
  const known = `${(typed[input.name] ?? info)[input.name] ?? ''}`
  const isBeingTyped = input === document.activeElement && (factIn(input) === undefined || `${factIn(input)}` === known)
  if (!isBeingTyped) input.value = known
}

/** Each tool takes away what it finds of its own. @param {string} point */
function click(point) {
  const {marks, labels} = game.position
  if (tool.value === 'play') return playMove(point)
  if (tool.value === 'B' || tool.value === 'W')
    return rearrange('stone', {point, color: stoneAt(point) === tool.value ? null : tool.value})
  if (tool.value !== 'label') return edit('mark', {point, mark: marks[point] === tool.value ? '' : tool.value})
  const free = [...'abcdefghijklmnopqrstuvwxyz'].find(letter => !Object.values(labels).includes(letter))
  return edit('mark', {point, text: labels[point] ? '' : free})
}

function follow() {
  const {nodes} = game.sheet.tree
  const {captures} = game.position
  comment.value = game.sheet.typed[commentField()]?.text ?? game.position.comment ?? ''
  deleting.disabled = game.sheet.node === 0
  facts.forEach(showFact)
  fill(captured, `Captured: ${captures.B} by Black, ${captures.W} by White`)
  const next = currentNode().children.map(number => nodes[number])
  draw('panel', next.length > 1 && next.map(({move, color}) => isPoint(move) && stone(place(move), color, 'ghost')))
}

/** @type {import('../tabs.js').Panel} */
export const recordPanel = {
  name: 'Edit',
  content: [
    h('h3', {}, 'A click places'), tool.element,
    hint('A different move starts a variation. A second click takes a set-up stone or a mark away.'),
    h('h3', {}, 'This move'), comment,
    h('div.row', {},
      button('Pass', singly(() => playMove('pass'))), button('Other side to play', () => rearrange('turn')),
      button('Make main line', () => rearrange('promote')), deleting),
    h('h3', {}, 'This game'), h('div.fields', {}, facts.map(input => field(FACTS[input.name], input))),
    h('div.row', {}, captured, button('Save game as…', () => saveGame(true))),
  ],
  follow,
  click,
  ghost: () => ({play: colorToPlace(), B: 'B', W: 'W'})[tool.value],
}

// Editing the game: moves, set-up stones, marks and comments.
import {draw, isPoint, place, stoneAt} from '../board.js'
import {colorToPlace, playMove, rearrange} from '../contest.js'
import {button, choice, dot, field, fill, h, hint, singly} from '../dom.js'
import {saveGame} from '../files.js'
import {currentNode, edit, game, typeComment} from '../game.js'
import {stone} from '../shapes.js'

const FACTS = {
  black_player: 'Black', white_player: 'White', black_rank: "Black's rank", white_rank: "White's rank",
  komi: 'Komi', result: 'Result', date: 'Date', event: 'Event',
}

const tool = choice('div.row', [
  ['play', 'Move'], ['B', [dot('B'), 'Black']], ['W', [dot('W'), 'White']],
  ['TR', 'Triangle'], ['SQ', 'Square'], ['CR', 'Circle'], ['MA', 'Cross'], ['label', 'Letter'],
])
const comment = h('textarea', {rows: 4, 'aria-label': 'Comment', placeholder: 'A comment on this move', oninput: () => typeComment(comment.value)})
const facts = Object.keys(FACTS).map(name => h('input', {name, onchange: event => changeFact(event.target)}))
const captured = h('span.faint.grow')
const deleting = button('Delete from here', () => rearrange('delete'))

/** @param {HTMLInputElement} input */
function changeFact({name, value}) {
  const text = value.trim()
  const points = Number(text.replace(',', '.'))
  return edit('info', {[name]: name !== 'komi' ? text : !text ? null : Number.isFinite(points) ? points : text})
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
  const {info, nodes} = game.sheet.tree
  const {captures} = game.position
  comment.value = game.sheet.typed[game.position.node] ?? game.position.comment ?? ''
  deleting.disabled = game.sheet.node === 0
  for (const input of facts) {
    const known = `${info[input.name] ?? ''}`
    if (input !== document.activeElement || known !== input.dataset.known) input.value = input.dataset.known = known
  }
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

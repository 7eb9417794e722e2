// Editing the game: moves, set-up stones, marks and comments.
import {draw, isPoint, place, stoneAt} from '../board.js'
import {button, choice, definitions, dot, fill, h, hint} from '../dom.js'
import {saveGame} from '../files.js'
import {currentNode, edit, game} from '../game.js'
import {stone} from '../shapes.js'

const tool = choice('div.row', [
  ['play', 'Move'], ['B', [dot('B'), 'Black']], ['W', [dot('W'), 'White']],
  ['TR', 'Triangle'], ['SQ', 'Square'], ['CR', 'Circle'], ['MA', 'Cross'], ['label', 'Letter'],
])
const comment = h('textarea', {rows: 5, 'aria-label': 'Comment', placeholder: 'A comment on this move', oninput: sendComment})
const facts = h('div')
const deleting = button('Delete from here', () => edit('delete'))
let sending = null // the comment that is on its way

/** Typing while one is on its way is sent afterwards, so that a burst of it is one change. */
async function sendComment() {
  if (sending !== null) return
  const {node} = game.sheet
  try {
    while (sending !== comment.value) await edit('comment', {node, text: (sending = comment.value)})
  } finally {
    sending = null
  }
}

/** Each tool takes away what it finds of its own. @param {string} point */
function click(point) {
  const {marks, labels} = game.position
  if (tool.value === 'play') return edit('play', {point})
  if (tool.value === 'B' || tool.value === 'W')
    return edit('stone', {point, color: stoneAt(point) === tool.value ? null : tool.value})
  if (tool.value !== 'label') return edit('mark', {point, mark: marks[point] === tool.value ? '' : tool.value})
  const free = [...'abcdefghijklmnopqrstuvwxyz'].find(letter => !Object.values(labels).includes(letter))
  return edit('mark', {point, text: labels[point] ? '' : free})
}

function follow() {
  const {info, nodes} = game.sheet.tree
  const {captures} = game.position
  const player = side => [info[`${side}_player`], info[`${side}_rank`]].filter(Boolean).join(' ')
  if (sending === null) comment.value = game.position.comment ?? ''
  deleting.disabled = game.sheet.node === 0
  fill(facts, definitions([
    ['Black', player('black')], ['White', player('white')], ['Event', info.event], ['Date', info.date],
    ['Komi', info.komi?.toString()], ['Result', info.result],
    ['Captured', `${captures.B} by Black, ${captures.W} by White`],
  ]))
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
      button('Pass', () => edit('play', {point: 'pass'})), button('Other side to play', () => edit('turn')),
      button('Make main line', () => edit('promote')), deleting),
    h('h3', {}, 'This game'), facts, h('div.row', {}, button('Save as…', () => saveGame({rename: true}))),
  ],
  follow,
  click,
  ghost: () => ({play: game.position.to_move, B: 'B', W: 'W'})[tool.value],
}

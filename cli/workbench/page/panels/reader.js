// Asking the reader. Its proof is shown as a record, in which the player may try moves.
import {draw, isPoint, place, stoneAt} from '../board.js'
import {button, choice, dot, fill, h, hint, menu, notify} from '../dom.js'
import {visit} from '../files.js'
import {adopt, currentNode, game, goTo, PositionTask} from '../game.js'
import {ring, stone} from '../shapes.js'

const GOALS = {kill: 'Kill', live: 'Live', capture: 'Capture', save: 'Save', connect: 'Connect', cut: 'Cut'}

const reading = new PositionTask('Reading')
const goal = choice('div.row', Object.entries(GOALS), () => follow())
const starter = menu('Who starts', [['', 'Its side starts'], ['B', 'Black starts'], ['W', 'White starts']])
const time = menu('Time', [[2, 'Up to 2 seconds'], [10, 'Up to 10 seconds'], [60, 'Up to a minute']])
const instruction = h('p')
const asking = h('div.stack', {}, h('h3', {}, 'The goal'), goal.element, instruction, h('div.row', {}, starter, time),
  h('h3', {}, 'Or, for a problem'), h('p', {}, button('Find what is at stake', () => solve({}))))
const proof = h('div.stack')
let first = null // of the two stones of a link

const isLink = () => goal.value === 'connect' || goal.value === 'cut'

/** @param {Object} fields the goal, if there is one */
async function solve(fields) {
  const answer = await reading.ask('solve', {...fields, color: starter.value, time: Number(time.value)})
  if (!answer) return
  const {verdict, certainty, question} = answer
  if (question) await visit({...answer.proof, name: "The reader's proof", question, verdict, certainty})
  else notify(verdict)
}

/** A move of the proof is followed; any other is read out. @param {string} point */
async function tryMove(point) {
  const {nodes} = game.sheet.tree
  const known = currentNode().children.find(number => nodes[number].move === point)
  if (known) return goTo(known)
  const record = await reading.ask('solve/try', {...game.sheet.question, point, time: Number(time.value)})
  if (record) await adopt(record)
}

/** @param {string} point */
function click(point) {
  if (game.sheet.question) return tryMove(point)
  if (!stoneAt(point)) return notify('Click a stone to ask about it.')
  draw('panel', [first, point].map(each => each && ring(place(each))))
  if (isLink() && !first) {
    first = point
    return fill(instruction, 'Now click the other stone.')
  }
  const stones = first ? {stone: first, other: point} : {stone: point}
  first = null
  return solve({goal: goal.value, ...stones})
}

function showProof() {
  const {tree: {nodes}, verdict, certainty} = game.sheet
  const next = currentNode().children.map(number => ({number, ...nodes[number]}))
  fill(proof, game.sheet.node > 0 && [h('h2', {}, verdict), hint(certainty)],
    h('h3', {}, next.length ? 'Next in the proof' : 'The line ends here'),
    h('div.row.next', {}, next.map(({number, color, move}, i) =>
      button([dot(color), isPoint(move) ? move : 'Elsewhere'], () => goTo(number), i ? '' : 'primary'))),
    h('p', {}, 'Step with the arrow keys, or play a move of your own on the board to see how it is answered.'),
    h('p', {}, button('From the start', () => goTo(0))))
  draw('panel', next.map(({color, move}, i) => isPoint(move) && [stone(place(move), color, 'ghost'), !i && ring(place(move))]))
}

function follow() {
  first = null
  asking.hidden = Boolean(game.sheet.question)
  proof.hidden = !asking.hidden
  fill(instruction, isLink() ? 'Click the first of the two stones.' : 'Click a stone of the group.')
  if (asking.hidden) showProof()
}

/** @type {import('../tabs.js').Panel} */
export const readerPanel = {
  name: 'Reader',
  content: [asking, proof],
  follow,
  leave: () => reading.cancel(),
  click,
  ghost: () => game.sheet.question && game.position.to_move,
}

// A game's mistakes. The reviewed game is shown as a record of its own, with each line as a variation.
import {Task} from '../api.js'
import {alternating, isPoint, numbered, place, preview} from '../board.js'
import {button, colorName, counted, dot, fill, h, hint, menu, opponent} from '../dom.js'
import {visit} from '../files.js'
import {game, goTo, settled} from '../game.js'
import {ring} from '../shapes.js'
import {moveRow} from './parts.js'

const reviewing = new Task('Reviewing the game')
const side = menu('Whose mistakes', [['', 'Both players'], ['B', 'Black only'], ['W', 'White only']])
const asking = h('div.stack', {}, hint('Katachi looks through the main line for moves that lost points, and says why. It takes some seconds.'),
  h('div.row', {}, side, button('Find the mistakes', review, 'primary')))
const results = h('div.stack')

async function review() {
  await settled()
  const {sheet} = game
  const {sgf, name} = sheet
  const answer = await reviewing.run('review', {sgf, color: side.value})
  if (!answer || game.sheet !== sheet || sheet.sgf !== sgf) return
  const mistakes = answer.moves.toSorted((a, b) => b.mistake.cost - a.mistake.cost)
  await visit({...answer.reviewed, name: name ? `${name}, reviewed` : 'Reviewed', mistakes})
}

/**
 * Where a mistake and its lines stand in the tree, which may have been edited since.
 * @param {Object} entry a move as from `review --json`
 * @returns {{played: number, better?: number, sequel?: number} | null}
 */
function locate({move_number, move, mistake}) {
  const {nodes} = game.sheet.tree
  let played = 0
  for (let left = move_number - (nodes[0].color ? 1 : 0); left > 0; left -= nodes[played].color ? 1 : 0)
    if ((played = nodes[played].children[0]) === undefined) return null
  if (nodes[played].move !== move) return null
  const variation = (from, point) => nodes[from]?.children.slice(1).findLast(child => nodes[child].move === point)
  const {parent, children} = nodes[played]
  const sequel = children.length ? variation(played, mistake.sequel[0]) : nodes[variation(parent, move)]?.children[0]
  return {played, better: variation(parent, mistake.better), sequel}
}

/** Whether the board shows the mistake, or one of its lines. @param {{played: number, better?: number, sequel?: number}} where */
function isAt({played, better, sequel}) {
  const {node, tree: {nodes}} = game.sheet
  for (let at = node; at > 0; at = nodes[at].parent) if (at === better || at === sequel) return true
  return node === played
}

/** @param {Object} entry */
function mistakeRow(entry) {
  const {move_number, color, move, mistake} = entry
  const where = locate(entry)
  if (!where) return null
  const isOpen = isAt(where)
  const isBefore = game.sheet.node === game.sheet.tree.nodes[where.played].parent
  const onPoint = () => preview([], isBefore ? numbered(alternating(mistake.line, color)) : isOpen && isPoint(move) && ring(place(move), 'bad'))
  const stepInto = (label, node) => node !== undefined && button(label, () => goTo(node))
  return h('li', {},
    moveRow({point: move, number: `−${mistake.cost}`, onPoint, onclick: () => goTo(where.played)},
      dot(color), ` Move ${move_number}: ${mistake.title}`),
    isOpen && h('div.stack.lesson', {}, h('p', {}, mistake.reason),
      h('div.row', {}, stepInto(`Better: ${mistake.better}`, where.better),
        stepInto(`What ${colorName(opponent(color))} can do`, where.sequel))))
}

function follow() {
  const {mistakes} = game.sheet
  asking.hidden = Boolean(mistakes)
  fill(results, mistakes && (mistakes.length
    ? [h('h2', {}, counted(mistakes.length, 'mistake')), hint('The costliest come first, with the points that each lost. Step along a line with the arrow keys.'),
        h('ul.list', {}, mistakes.map(mistakeRow))]
    : h('h2', {}, 'No mistake was found')))
}

/** @type {import('../tabs.js').Panel} */
export const reviewPanel = {name: 'Review', content: [asking, results], follow}

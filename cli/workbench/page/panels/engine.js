// Playing the engine, and reading its reasons.
import {Task} from '../api.js'
import {alternating, draw, isPoint, numbered, place, preview} from '../board.js'
import {button, colorName, fill, h, hint, menu, notify, percent} from '../dom.js'
import {currentNode, edit, game, here, isHere} from '../game.js'
import {toggleOverlay} from '../overlays.js'
import {badge} from '../shapes.js'
import {followPanel} from '../tabs.js'
import {LETTERS, moveRow} from './parts.js'

const MOST_REASONS = 4

const thinking = new Task('The engine is thinking')
const side = menu('The engine plays', [['W', 'Engine takes White'], ['B', 'Engine takes Black'], ['', 'Engine only advises']], answer)
const time = menu('Time for a move', [[1, '1 second a move'], [3, '3 seconds a move'], [10, '10 seconds a move'], [0, 'At a glance']])
const reasons = h('div.stack', {}, hint('Play on the board, and the engine answers. Its reasons appear here.'))
/** The last decision, and the position that it was asked about. */
let last = null

/** @param {Object} candidate @param {number} index */
function candidateRow({move, reasons: why, win_rate, line, unsafe, never}, index) {
  const onPoint = () => preview([], numbered(alternating(line.length ? line : [move], last.decision.color)))
  const texts = [...new Set(why.map(each => each.text + (each.check ? ` (${each.check})` : '')))].slice(0, MOST_REASONS)
  const [main = 'Found by the search alone', ...others] = texts
  return h('li', {}, moveRow({letter: LETTERS[index], point: move, number: win_rate !== null && `wins ${percent(win_rate)}`, onPoint},
    main, others.map(text => h('small', {}, text)),
    (never || unsafe) && h('small', {}, never ? 'A pattern forbids it.' : 'The stone can be captured.')))
}

/** @returns {Promise<Object | null>} the decision, unless the board has changed meanwhile */
async function think() {
  const asked = here()
  const effort = Number(time.value) ? {time: Number(time.value)} : {playouts: 0}
  const decision = await thinking.run('explain', {...asked, ...effort})
  if (!decision || !isHere(asked)) return null
  last = {decision, asked}
  fill(reasons, h('h2', {}, `${colorName(decision.color)} ${decision.resigns ? 'resigns' : `chooses ${decision.move}`}`),
    h('p.reason', {}, decision.summary), h('h3', {}, 'Candidates'), h('ul.list', {}, decision.candidates.map(candidateRow)))
  followPanel()
  return decision
}

/** After two passes, shows the count. @returns {boolean} */
function hasEnded() {
  const node = currentNode()
  const ended = node.move === 'pass' && game.sheet.tree.nodes[node.parent].move === 'pass'
  if (ended) {
    notify('Both have passed. The count is above the board.')
    toggleOverlay('territory', true)
  }
  return ended
}

async function move() {
  const decision = await think()
  if (!decision || decision.resigns) return
  await edit('play', {point: decision.move, text: decision.summary})
  hasEnded()
}

function answer() {
  return game.position.to_move === side.value && move()
}

/** @param {string} point */
async function play(point) {
  await edit('play', {point})
  if (!hasEnded()) await answer()
}

/** @type {import('../tabs.js').Panel} */
export const enginePanel = {
  name: 'Engine',
  content: [
    h('div.row', {}, side, time),
    h('div.row', {}, button('Let it move', move), button('Ask its advice', think), button('Pass', () => play('pass'))),
    reasons,
  ],
  follow() {
    if (last && isHere(last.asked))
      draw('panel', last.decision.candidates.map((each, i) => isPoint(each.move) && LETTERS[i] && badge(place(each.move), LETTERS[i])))
    else thinking.cancel()
  },
  click: play,
  ghost: () => game.position.to_move,
}

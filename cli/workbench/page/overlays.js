// The predicted moves, groups, influence and territory, drawn over the board.
import {draw, place} from './board.js'
import {byId, fill, h} from './dom.js'
import {game, goTo, PositionTask} from './game.js'
import {badge, disc, ring, sign, square, text} from './shapes.js'

const NAMES = {predicted: 'Predicted', groups: 'Groups', influence: 'Influence', territory: 'Territory'}
const TONES = {alive: 'good', dead: 'bad', unsettled: 'warn', seki: 'muted'}
const LEAST_PROBABILITY = 0.005

const predicting = new PositionTask('Predicting')
const judging = new PositionTask('Judging the position')
const shown = new Set()

/** What each overlay makes of an answer of the route `judge`. */
const JUDGED = {
  groups: ({groups}) =>
    groups.map(({stones, status, color}) =>
      stones.map(point => [ring(place(point), TONES[status]), status === 'dead' && sign(place(point), 'MA', color)])),
  influence: ({influence}) =>
    influence.map((row, y) =>
      row.map((strength, x) => strength && square({x, y}, 1, `owner ${strength > 0 ? 'B' : 'W'}`, Math.abs(strength) / (strength > 0 ? 260 : 160)))),
  territory: ({black_territory, white_territory, finished, result, influence: [row]}) => [
    text({x: (row.length - 1) / 2, y: -0.8}, `${finished ? '' : 'About '}${result}`),
    black_territory.map(point => square(place(point), 0.32, 'owner B')),
    white_territory.map(point => square(place(point), 0.32, 'owner W')),
  ],
}

async function predict() {
  const answer = await predicting.ask('predict')
  if (!answer || !shown.has('predicted')) return
  const likely = answer.moves.filter((move, i) => !i || move.probability >= LEAST_PROBABILITY)
  draw('predicted', likely.map(({move, probability}, i) =>
    [disc(place(move), 0.42, 'blank'), badge(place(move), `${Math.round(100 * probability)}`, i ? 'muted' : 'good')]))
}

async function judge() {
  const answer = await judging.ask('judge')
  if (!answer) return
  for (const [name, picture] of Object.entries(JUDGED)) if (shown.has(name)) draw(name, picture(answer))
}

/** The number of the latest move at each point, if the record shows numbers. @returns {Object<string, number>} */
export function moveNumbers() {
  const {numbered, node, tree: {nodes}} = game.sheet
  const numbers = {}
  for (let at = node; numbered && at >= 0; at = nodes[at].parent) if (nodes[at].color) numbers[nodes[at].move] ??= nodes[at].moveNumber
  return numbers
}

function toggleNumbers() {
  game.sheet.numbered = !game.sheet.numbered
  return goTo()
}

const numbering = h('button', {title: 'Show the move numbers on the stones', onclick: toggleNumbers}, 'Numbers')

export function followOverlays() {
  numbering.setAttribute('aria-pressed', Boolean(game.sheet.numbered))
  judging.cancel()
  for (const name of Object.keys(NAMES)) draw(name)
  if (shown.has('predicted')) predict()
  if (Object.keys(JUDGED).some(name => shown.has(name))) judge()
}

/** @param {string} name @param {boolean} [on] */
function toggleOverlay(name, on = !shown.has(name)) {
  if (on) shown.add(name)
  else shown.delete(name)
  byId(`overlay-${name}`).setAttribute('aria-pressed', on)
  followOverlays()
}

const TITLES = {
  predicted: 'How likely a professional is to play each move, in per cent',
  groups: 'Green is alive, amber unsettled, red dead and grey seki',
}

fill(byId('overlays'), numbering, Object.entries(NAMES).map(([name, label]) =>
  h('button', {id: `overlay-${name}`, title: TITLES[name], 'aria-pressed': 'false', onclick: () => toggleOverlay(name)}, label)))

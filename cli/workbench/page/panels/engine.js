// Playing the engine, and reading its reasons.
import {alternating, draw, isPoint, numbered, place, preview, stoneAt} from '../board.js'
import {
  acceptCount, awaited, beginContest, colorToPlace, engine, lastNode, onContest, ownLastMove, playMove, resign, stopContest, takeBack, wakeEngine,
} from '../contest.js'
import {button, colorName, fill, h, hint, menu, opponent, percent, singly} from '../dom.js'
import {saveGame} from '../files.js'
import {edit, game, here, isChanged, isHere, PositionTask} from '../game.js'
import {newDialog} from '../new-dialog.js'
import {badge, ring, square} from '../shapes.js'
import {followPanel, isOpen, openPanel} from '../tabs.js'
import {LETTERS, moveRow} from './parts.js'

const MOST_REASONS = 4

const advising = new PositionTask('The engine is thinking')
const side = menu('Your colour', [['B', 'You take Black'], ['W', 'You take White'], ['', 'Advice only']], followPanel)
const time = menu('Time for a move', [[1, '1 second a move'], [3, '3 seconds a move'], [10, '10 seconds a move'], [0, 'At a glance']])
const [state, reasons] = [h('div.stack'), h('div.stack')]
const asking = button('Ask its advice', advise)
const moving = button('Let it move', singly(moveOnce))
const passing = button('Pass', singly(() => playMove('pass')))
const takingBack = button('Take back', takeBack)
const [resigning, stopping] = [button('Resign', resign), button('Stop the game', stopContest)]

engine.effort = () => (Number(time.value) ? {time: Number(time.value)} : {playouts: 0})

/** The colour that the panel is set to give the user. @returns {'B' | 'W' | ''} */
export const chosenColor = () => side.value

/** @param {Object} candidate @param {number} index */
function candidateRow({move, reasons: why, win_rate, line, unsafe, never}, index) {
  const {decision, isAdvice} = engine.last
  // Once it has moved, another candidate's line no longer fits the board.
  const onPoint = () => preview([], isAdvice ? numbered(alternating(line.length ? line : [move], decision.color)) : isPoint(move) && ring(place(move)))
  const texts = [...new Set(why.map(each => each.text + (each.check ? ` (${each.check})` : '')))].slice(0, MOST_REASONS)
  const [main = 'Found by the search alone', ...others] = texts
  return h('li', {}, moveRow({letter: isAdvice && LETTERS[index], point: move, number: win_rate !== null && `wins ${percent(win_rate)}`, onPoint},
    main, others.map(text => h('small', {}, text)),
    (never || unsafe) && h('small', {}, never ? 'A pattern forbids it.' : 'The stone can be captured.')))
}

/** @returns {Promise<Object | null>} the decision, unless the board has changed meanwhile */
async function advise() {
  const decision = await advising.ask('explain', engine.effort())
  if (decision) engine.last = {decision, about: here(), isAdvice: true}
  if (decision && isOpen(enginePanel)) followPanel()
  return decision
}

async function moveOnce() {
  const decision = await advise()
  if (!decision || decision.resigns) return
  await edit('play', {point: decision.move, text: decision.summary})
  engine.last = {decision, about: here()}
  followPanel()
}

function showReasons() {
  const {decision, about, isAdvice} = engine.last ?? {}
  if (!about || !isHere(about)) return fill(reasons)
  const verb = isAdvice ? (decision.resigns ? 'would resign' : `would play ${decision.move}`) : decision.resigns ? 'resigns' : `chooses ${decision.move}`
  fill(reasons, h('h2', {}, `${colorName(decision.color)} ${verb}`), decision.summary !== game.position.comment && h('p.reason', {}, decision.summary),
    h('h3', {}, 'Candidates'), h('ul.list', {}, decision.candidates.map(candidateRow)))
  if (isAdvice) draw('panel', decision.candidates.map((each, i) => isPoint(each.move) && LETTERS[i] && badge(place(each.move), LETTERS[i])))
}

/** "B+3.5" reads "Black wins by 3.5 points". @param {string} result */
function resultWords(result) {
  const [, winner, margin] = result.match(/^([BW])\+(R|[\d.]+)$/) ?? []
  if (!winner) return result === '0' ? 'The game is drawn' : `Result: ${result}`
  return `${colorName(winner)} wins by ${margin === 'R' ? 'resignation' : `${margin} ${margin === '1' ? 'point' : 'points'}`}`
}

/** @param {Object} count an answer of score */
function showCount({result, black_points, white_points, compensation, dead, black_territory, white_territory}) {
  if (game.sheet.node === lastNode())
    draw('panel', dead.map(point => square(place(point), 0.98, 'blank', 0.55)),
      black_territory.map(point => square(place(point), 0.32, 'owner B')), white_territory.map(point => square(place(point), 0.32, 'owner W')))
  return [
    h('h2', {}, resultWords(result)), h('p', {}, `Black has ${black_points}, and White ${white_points} + ${compensation}.`),
    hint('Both have passed. Click stones to mark them dead, or alive again.'),
    h('div.row', {}, button('Accept the result', acceptCount, 'primary'), button('Play on', takeBack)),
  ]
}

/** @param {import('../contest.js').Contest} contest */
function contestState({player, count}) {
  const next = awaited()
  if (next === 'count' && count) return showCount(count)
  if (next === 'player') return h('p', {}, `You play ${colorName(player)}, and it is your turn.`)
  if (engine.isBusy) return h('p', {}, next === 'count' ? 'The engine is counting.' : `${colorName(opponent(player))} is thinking.`)
  return h('div.row', {}, h('span.grow', {}, 'The engine was interrupted.'), button('Let it go on', wakeEngine, 'primary'))
}

const isOver = () => Boolean(game.sheet.tree.info.result) && !game.sheet.tree.nodes[game.sheet.node].children.length

function invitation() {
  const another = button('New game…', () => newDialog(side.value))
  if (isOver())
    return [h('h2', {}, resultWords(game.sheet.tree.info.result)),
      h('div.row', {}, isChanged(game.sheet) && button('Save the game', () => saveGame(), 'primary'), another)]
  return side.value
    ? [hint('Play on from this position, or start a new game.'),
        h('div.row', {}, button('Play from here', singly(() => beginContest(side.value)), 'primary'), another)]
    : hint('You place both colours. Ask the engine what it would play.')
}

/** A click on a board with no game under way begins one. @param {string} point */
async function click(point) {
  if (game.sheet.contest || !side.value || isOver()) return playMove(point)
  if (stoneAt(point)) return
  await beginContest(side.value)
  if (awaited() === 'player') await playMove(point)
}

/** @type {import('../tabs.js').Panel} */
export const enginePanel = {
  name: 'Engine',
  content: [h('div.row', {}, side, time), state, h('div.row', {}, passing, takingBack, asking, moving, resigning, stopping), reasons],
  follow() {
    const {contest} = game.sheet
    if (contest) side.value = contest.player
    side.disabled = moving.hidden = Boolean(contest)
    for (const each of [passing, takingBack, resigning, stopping]) each.hidden = !contest
    passing.disabled = awaited() !== 'player'
    takingBack.disabled = !ownLastMove()
    fill(state, contest ? contestState(contest) : invitation())
    showReasons()
  },
  click,
  ghost: () => (game.sheet.contest || !side.value || side.value === game.position.to_move ? colorToPlace() : null),
}

onContest(event => (event ? openPanel(enginePanel) : isOpen(enginePanel) && followPanel()))

// A game against the engine. Its record is one line, and whose turn it is follows from that alone.
// Every move that the user plays, in any panel, comes through here.
import {call, Task} from './api.js'
import {ask, colorName, h, notify, opponent} from './dom.js'
import {mayLeave} from './files.js'
import {edit, game, goTo, here, inOrder, isChanged, keepGame, onPosition, settled, show} from './game.js'
import {recall} from './memory.js'

/**
 * @typedef {Object} Contest
 * @property {'B' | 'W'} player the user's colour
 * @property {number} start the node at which it began
 * @property {'B' | 'W'} first who was to play there
 * @property {Object} [count] an answer of score, after two passes
 */

const ENGINE_NAME = 'Katachi'
const FINAL = {final: true}

const working = new Task('The engine is thinking')
const listeners = []
/** The sheet and line that the engine was last set to work on. */
let taken = null

export const engine = {
  /** The fields that tell `explain` how long to think. @type {() => Object} */
  effort: () => ({}),
  /** Its last decision, and the position at which to show it. @type {{decision: Object, about: Object, isAdvice?: boolean} | null} */
  last: null,
  isBusy: false,
}

/** @param {(event?: 'start' | 'count') => *} listener called when the game changes in a way that the board does not show */
export const onContest = listener => listeners.push(listener)
/** @param {'start' | 'count'} [event] */
const tell = event => listeners.forEach(listener => listener(event))

/** @returns {string} */
export const playerName = () => recall('name') ?? 'Player'
export const lastNode = () => game.sheet.tree.nodes.length - 1
const movesPlayed = () => game.sheet.tree.nodes.slice(game.sheet.contest.start + 1)
const line = () => movesPlayed().map(node => node.move).join()

/** @returns {'player' | 'engine' | 'count' | null} what the game waits for; null if there is no such game */
export function awaited() {
  const {contest} = game.sheet
  if (!contest) return null
  const moves = movesPlayed()
  if (moves.at(-1)?.move === 'pass' && moves.at(-2)?.move === 'pass') return 'count'
  return (moves.length ? opponent(moves.at(-1).color) : contest.first) === contest.player ? 'player' : 'engine'
}

/** The colour of the stone that a click would play. @returns {'B' | 'W' | null} */
export function colorToPlace() {
  if (!game.sheet?.contest) return game.position?.to_move
  return awaited() === 'player' && game.sheet.node === lastNode() ? game.sheet.contest.player : null
}

/** @param {import('./game.js').Apply} apply @param {Object} fields `result`, and perhaps the territories */
async function finish(apply, fields) {
  const {sheet} = game
  await apply('finish', {...fields, node: lastNode()}, FINAL)
  sheet.contest = null
  await goTo()
}

/** @param {() => boolean} isStillWanted */
async function move(isStillWanted) {
  const asked = {sgf: game.sheet.sgf, node: lastNode()}
  const color = opponent(game.sheet.contest.player)
  const decision = await working.run('explain', {...asked, ...engine.effort()})
  await inOrder(async apply => {
    if (!decision || !isStillWanted()) return
    if (decision.resigns) await finish(apply, {result: `${opponent(color)}+R`})
    else await apply('play', {node: lastNode(), point: decision.move, color, text: decision.summary}, FINAL)
    engine.last = {decision, about: here()}
    if (decision.resigns || decision.move === 'pass') notify(`${colorName(color)} ${decision.resigns ? 'resigns' : 'passes'}.`)
  })
}

/** @param {() => boolean} isStillWanted */
async function count(isStillWanted) {
  const {sgf, contest} = game.sheet
  const answer = await working.run('score', {sgf, node: lastNode(), dead: contest.count?.dead})
  if (!answer || !isStillWanted()) return
  contest.count = answer
  keepGame()
  tell('count')
}

/** Sets the engine to work if the game waits for it. Work that failed or was cancelled starts again only when asked. */
async function drive() {
  const {sheet} = game
  const state = () => game.sheet.contest && `${game.sheet.tree.info.komi} ${line()}`
  if (taken?.sheet === sheet && taken.state === state()) return
  const turn = (taken = {sheet, state: state()})
  const work = {engine: move, count}[awaited()]
  working.cancel()
  engine.isBusy = Boolean(work)
  if (!work) return
  try {
    await work(() => game.sheet === sheet && state() === turn.state)
  } finally {
    if (taken === turn) engine.isBusy = false
    tell()
  }
}

export function wakeEngine() {
  if (engine.isBusy) return
  taken = null
  const driving = drive()
  tell()
  return driving
}

/** The game so far becomes a new record, so the one that it came from stays as it is. @param {'B' | 'W'} player */
export async function beginContest(player) {
  await settled()
  const {sheet, home} = game
  const isOneLine = sheet.tree.nodes[sheet.node].depth === lastNode()
  if (!(await mayLeave(isOneLine && !sheet.origin?.file ? null : sheet, home))) return
  const [black_player, white_player] = player === 'B' ? [playerName(), ENGINE_NAME] : [ENGINE_NAME, playerName()]
  const date = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
  const record = await call('record/edit',
    {...here(), action: 'begin', black_player, white_player, date, black_rank: '', white_rank: '', event: '', title: ''})
  const {to_move: first} = await call('record/position', record)
  await show({...record, saved: isChanged(sheet) ? '' : record.sgf, contest: {player, start: record.node, first}},
    {provided: () => game.sheet === sheet})
  tell('start')
}

/** @param {string} point */
async function toggleDead(point) {
  const {sgf, contest} = game.sheet
  if (!contest.count) return
  contest.count = await call('score', {sgf, node: lastNode(), dead: contest.count.dead, toggle: point})
  keepGame()
  tell('count')
}

/** Plays for the user. In a game, only their own stone, on their own turn. @param {string} point @param {'B' | 'W'} [color] */
export function playMove(point, color) {
  const {sheet} = game
  const then = awaited()
  return inOrder(apply => {
    if (game.sheet !== sheet) return
    if (!then) return apply('play', {point, color})
    if (!sheet.contest) return
    if (sheet.node !== lastNode()) return notify('This is an earlier move of the game. Go to its end, or take moves back.')
    if (then === 'count' && awaited() === 'count' && sheet.contest.count) return toggleDead(point)
    if (then !== 'player' || awaited() !== 'player') {
      notify("It is the engine's turn.")
      return void wakeEngine()
    }
    if (color && color !== sheet.contest.player) return notify(`You play ${colorName(sheet.contest.player)} in this game.`)
    return apply('play', {point, color: sheet.contest.player}, FINAL)
  })
}

/** An edit that changes the stones or the line, which a game under way does not allow. @type {typeof edit} */
export const rearrange = (action, fields) =>
  game.sheet.contest ? notify('A game against the engine is under way. Stop it in the Engine panel first.') : edit(action, fields)

/** The node of the player's last move, if there is one to take back. @returns {number} 0 if not */
export function ownLastMove() {
  const {contest} = game.sheet
  const index = contest ? movesPlayed().findLastIndex(node => node.color === contest.player) : -1
  return index < 0 ? 0 : contest.start + 1 + index
}

export const takeBack = () =>
  inOrder(async apply => {
    if (!ownLastMove()) return
    game.sheet.contest.count = null
    await apply('delete', {node: ownLastMove()}, FINAL)
  })

export async function resign() {
  const {contest} = game.sheet
  const winner = opponent(contest.player)
  if (await ask('Resign the game?', h('p', {}, `${colorName(winner)} wins by resignation.`), ['Resign']))
    await inOrder(apply => game.sheet.contest === contest && finish(apply, {result: `${winner}+R`}))
}

export const acceptCount = () =>
  inOrder(apply => {
    if (awaited() !== 'count' || !game.sheet.contest.count) return
    const {result, black_territory, white_territory} = game.sheet.contest.count
    return finish(apply, {result, black_territory, white_territory})
  })

/** Leaves the record as an ordinary one, with no result. */
export const stopContest = () =>
  inOrder(() => {
    game.sheet.contest = null
    return goTo()
  })

onPosition(drive)

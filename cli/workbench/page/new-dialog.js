// The dialog behind New: an empty board, or a game against the engine.
import {call} from './api.js'
import {beginContest, playerName} from './contest.js'
import {ask, field, h, menu} from './dom.js'
import {takeBoard} from './files.js'
import {keep} from './memory.js'

const KOMI = {Chinese: 7.5, Japanese: 6.5}
const HANDICAP_KOMI = 0.5

/** @param {'B' | 'W' | ''} [color] the player's, if the engine is to be offered as the opponent */
export async function newDialog(color = '') {
  const size = menu('Board', [19, 13, 9].map(lines => [lines, `${lines} × ${lines}`]))
  const suggestKomi = () => (komi.value = handicap.value ? HANDICAP_KOMI : KOMI[rules.value])
  const handicap = menu('Handicap', [['', 'None'], ...[2, 3, 4, 5, 6, 7, 8, 9].map(count => [count, `${count} stones`])], suggestKomi)
  const rules = menu('Rules', Object.keys(KOMI).map(name => [name, name]), suggestKomi)
  const komi = h('input', {type: 'number', step: 0.5, min: -1000, max: 1000, required: true, value: KOMI.Chinese})
  const side = menu('Opponent', [['', 'None: I place both colours'], ['B', 'The engine; I take Black'], ['W', 'The engine; I take White']])
  const name = h('input', {value: playerName(), required: true})
  side.value = color
  const controls = {Board: size, Handicap: handicap, Rules: rules, Komi: komi, Opponent: side, 'Your name': name}
  if (!(await ask('New game', h('div.fields', {}, Object.entries(controls).map(each => field(...each))), ['Start']))) return
  keep('name', name.value)
  const text = `(;SZ[${size.value}]RU[${rules.value}]KM[${Number(komi.value)}]${handicap.value && `HA[${handicap.value}]`})`
  const {games: [{sgf, node}]} = await call('record/open', {text})
  if ((await takeBoard({sgf, node})) && side.value) await beginContest(side.value)
}

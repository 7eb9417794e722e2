// Searching the indexed games, for a region of the board or for a pattern.
import {call, Task} from '../api.js'
import {draw, place, preview} from '../board.js'
import {button, counted, dot, fill, h, hint, notify, percent} from '../dom.js'
import {folder, refreshFolder} from '../folder.js'
import {here, isHere, show} from '../game.js'
import {badge, frame, stone} from '../shapes.js'
import {followPanel, openPanel} from '../tabs.js'
import {LETTERS, moveRow} from './parts.js'

const FIRST_GAMES = 20
const MOST_GAMES = 2000
const MOST_CONTINUATIONS = 12

const searching = new Task('Searching the games')
const counting = new Task('Counting in the games')
const indexing = new Task('Indexing the games')
const [collection, results] = [h('div.stack'), h('div.stack')]
/** Draws what belongs to the results, if the board shows a position that they are about. */
let drawResults = () => {}
/** The last count, so that stepping through a game does not ask for it again. */
let lastCount = {}

async function buildIndex() {
  const report = await indexing.run('games/index', {})
  if (!report) return
  notify(`Indexed ${counted(report.games, 'game')}${report.bad_records ? `; ${report.bad_records} could not be read` : ''}`)
  lastCount = {}
  await refreshFolder()
}

function offerIndex() {
  const any = folder.records.length + folder.archives.length > 0
  return h('div.note.stack', {},
    h('p', {}, 'Searching needs an index of games. ', !any && 'Put games or archives in the folder, or start with --games FILE.'),
    any && h('p', {}, button("Index the folder's games", buildIndex, 'primary')))
}

/** @param {Object} entry a game of a search's list */
async function visit({number, file, hits: [hit]}) {
  const record = await call('games/record', {number, move_number: hit.move_number})
  await show({...record, name: file}, {visit: true})
  const [xs, ys] = ['x', 'y'].map(axis => hit.points.map(point => place(point)[axis]))
  const outline = frame({x: Math.min(...xs), y: Math.min(...ys)}, {x: Math.max(...xs), y: Math.max(...ys)})
  const earlier = drawResults
  drawResults = () => (isHere(record) ? draw('panel', outline) : earlier())
  followPanel()
}

/** @param {Object} found an answer of a search @param {(top: number) => *} again */
function gameList({games, list}, again) {
  return games > 0 && [
    h('h3', {}, counted(games, 'game')),
    h('ul.list.games', {}, list.map(entry =>
      h('li', {}, h('button.item', {onclick: () => visit(entry)},
        h('span.grow', {}, `${entry.black_player ?? 'Black'} – ${entry.white_player ?? 'White'}`,
          h('small', {}, [entry.event, entry.date, entry.result].filter(Boolean).join(' · ') || entry.file)),
        h('span.number', {}, `move ${entry.hits[0].move_number}`))))),
    list.length < Math.min(games, MOST_GAMES) && h('p', {}, button('Show more games', () => again(4 * list.length))),
  ]
}

/** @param {Object} next a continuation @param {number} index */
function continuation({color, move, count, win_rate}, index) {
  const row = {letter: LETTERS[index], point: move, number: counted(count, 'time'), onPoint: () => preview([], stone(place(move), color))}
  return h('li', {}, moveRow(row, dot(color), h('span.faint', {}, win_rate !== null && `won ${percent(win_rate)}`)))
}

/** @param {{from: string, to: string}} corners @param {number} [top] @param {Object} [asked] the position */
export async function searchRegion(corners, top = FIRST_GAMES, asked = here()) {
  openPanel(gamesPanel)
  const found = folder.index && (await searching.run('games/region', {...asked, ...corners, top}))
  if (!found) return
  const next = found.continuations.slice(0, MOST_CONTINUATIONS)
  fill(results,
    h('h2', {}, `${corners.from}–${corners.to} arose ${counted(found.hits, 'time')}`),
    next.length > 0 && [h('h3', {}, 'Played next'), h('ul.list', {}, next.map(continuation))],
    gameList(found, more => searchRegion(corners, more, asked)))
  drawResults = () => isHere(asked) && draw('panel', frame(place(corners.from), place(corners.to)),
    next.slice(0, LETTERS.length).map(({move}, i) => badge(place(move), LETTERS[i])).reverse())
  followPanel()
}

/** @param {Object} answer of games/pattern */
function usageWords({arose, played}) {
  const times = counted(arose.hits, 'time')
  if (!played || !arose.hits) return h('p', {}, `This shape arose ${times} in ${counted(arose.searched, 'game')}.`)
  return h('p', {}, h('span.share', {}, percent(Math.min(1, played.hits / arose.hits))),
    ` Played ${played.hits.toLocaleString('en')} of the ${times} that the shape arose.`)
}

/** @param {Object} question @param {number} [top] */
async function listPattern(question, top = FIRST_GAMES) {
  openPanel(gamesPanel)
  const answer = await searching.run('games/pattern', {...question, top})
  if (!answer) return
  drawResults = () => {}
  fill(results, usageWords(answer), gameList(answer.played ?? answer.arose, more => listPattern(question, more)))
}

/**
 * Shows how often a pattern's move was played. A condition can take long, so it waits to be asked.
 * @param {HTMLElement} box @param {Object} subject the fields that name the pattern
 * @param {boolean} conditional whether it has a condition
 */
export async function showUsage(box, subject, conditional) {
  if (!folder.index) return fill(box, offerIndex())
  const key = JSON.stringify([subject, folder.edition])
  if (lastCount.key !== key) {
    box.style.opacity = 0.5
    const answer = await counting.run('games/pattern', {...subject, top: 0})
    if (!answer) return
    lastCount = {key, answer}
  }
  const {answer} = lastCount
  box.style.opacity = ''
  fill(box, h('div.note.stack.usage', {}, usageWords(answer), h('div.row', {},
    (answer.played ?? answer.arose).games > 0 && button('See the games', () => listPattern(subject)),
    conditional && button('Count with its condition', () => listPattern({...subject, condition: true})))))
}

export const stopUsage = () => counting.cancel()

/** @type {import('../tabs.js').Panel} */
export const gamesPanel = {
  name: 'Games',
  content: [collection, results],
  follow() {
    const {index} = folder
    fill(collection, !index ? offerIndex() : h('div.row', {},
      h('div.grow', {}, hint(`Drag a rectangle on the board to search ${counted(index.games, 'game')}.`)),
      !index.file.startsWith('/') && button('Add new games', buildIndex)))
    drawResults()
  },
}

// Searching the indexed games, for a region of the board or for a pattern.
import {call, Task} from '../api.js'
import {draw, place, preview} from '../board.js'
import {playMove} from '../contest.js'
import {ask, button, counted, dot, fill, h, hint, notify, percent} from '../dom.js'
import {players, visit} from '../files.js'
import {folder, onKnowledge, refreshFolder} from '../folder.js'
import {game, here, isHere, PositionTask} from '../game.js'
import {badge, frame, ring, stone} from '../shapes.js'
import {followPanel, isOpen, openPanel} from '../tabs.js'
import {LETTERS, moveRow} from './parts.js'

const FIRST_GAMES = 20
const MOST_GAMES = 2000
const MOST_CONTINUATIONS = 12

const searching = new PositionTask('Searching the games')
const indexing = new Task('Indexing the games')
const [collection, next, results] = [h('div.stack'), h('div.stack'), h('div.stack')]
/** The position that the results are about, if any, and what they draw on it. @type {{asked?: Object, picture?: () => *}} */
let listed = {}
/** The game of the list that is on the board, with where and what to draw on it. */
let visited = null
let isIndexing = false

function clearResults() {
  fill(next)
  fill(results)
  listed = {}
}

// The games will be numbered anew.
onKnowledge(() => folder.index?.stale && clearResults())

/** @param {boolean} [afresh] */
async function buildIndex(afresh) {
  isIndexing = true
  clearResults()
  try {
    const report = await indexing.run('games/index', {afresh})
    if (!report) return
    notify(`Indexed ${counted(report.games, 'game')}${report.bad_records ? `; ${report.bad_records} could not be read` : ''}`)
    await refreshFolder()
  } finally {
    isIndexing = false
  }
}

async function adoptIndex() {
  const words = `${folder.index.file} will hold this folder's games alone, and follow them from then on. Games from elsewhere leave it.`
  if (await ask('Index the folder afresh?', h('p', {}, words), ['Index afresh'])) await buildIndex(true)
}

export function offerIndex() {
  const any = folder.records.length + folder.archives.length > 0
  return h('div.note.stack', {},
    h('p', {}, 'Searching needs an index of games. ', !any && 'Put games or archives in the folder, or start with --games FILE.'),
    any && h('p', {}, button("Index the folder's games", () => buildIndex(), 'primary')))
}

/** @param {Object} entry a game of the index @param {number} moveNumber @param {() => *} picture what to draw there */
async function visitGame({number, file}, moveNumber, picture) {
  const from = game.sheet
  const record = await call('games/record', {number, move_number: moveNumber})
  const earlier = visited
  visited = {record, picture}
  if (game.sheet !== from || !(await visit({...record, name: file, isListed: true}))) visited = earlier
}

/** @param {Object} entry a game of the index @param {number} moveNumber @param {() => *} picture */
const gameRow = (entry, moveNumber, picture) =>
  h('li', {}, h('button.item', {onclick: () => visitGame(entry, moveNumber, picture)},
    h('span.grow', {}, players(entry), h('small', {}, [entry.event, entry.date, entry.result].filter(Boolean).join(' · ') || entry.file)),
    h('span.number', {}, `move ${moveNumber}`)))

/** @param {string[]} points */
function outline(points) {
  const [xs, ys] = ['x', 'y'].map(axis => points.map(point => place(point)[axis]))
  return frame({x: Math.min(...xs), y: Math.min(...ys)}, {x: Math.max(...xs), y: Math.max(...ys)})
}

/** @param {Object} found an answer of a search @param {(top: number) => *} again */
function gameList({games, list}, again) {
  return games > 0 && [
    h('h3', {}, counted(games, 'game')),
    h('ul.list.games', {}, list.map(entry => gameRow(entry, entry.hits[0].move_number, () => outline(entry.hits[0].points)))),
    list.length < Math.min(games, MOST_GAMES) && h('p', {}, button('Show more games', () => again(4 * list.length))),
  ]
}

/** @param {Object} played a continuation @param {number} index @param {{from: string, to: string}} corners */
function continuation({color, move, count, win_rate}, index, corners) {
  const onclick = async () => {
    const before = here()
    await playMove(move, color)
    if (!isHere(before)) await searchRegion(corners)
  }
  const row = {letter: LETTERS[index], point: move, number: counted(count, 'time'), onPoint: () => preview([], stone(place(move), color)), onclick}
  return h('li', {}, moveRow(row, dot(color), h('span.faint', {}, win_rate !== null && `won ${percent(win_rate)}`)))
}

/** @param {{from: string, to: string}} corners @param {number} [top] @param {Object} [asked] the position */
export async function searchRegion(corners, top = FIRST_GAMES, asked = here()) {
  if (!isOpen(gamesPanel)) openPanel(gamesPanel)
  const found = folder.index && (await searching.ask('games/region', {...asked, ...corners, top}))
  if (!found) return
  const played = found.continuations.slice(0, MOST_CONTINUATIONS)
  fill(next, h('h2', {}, `${corners.from}–${corners.to} arose ${counted(found.hits, 'time')}`),
    played.length > 0 && [h('h3', {}, 'Played next'), h('ul.list', {}, played.map((each, i) => continuation(each, i, corners)))])
  fill(results, gameList(found, more => searchRegion(corners, more, asked)))
  const picture = () => [frame(place(corners.from), place(corners.to)),
    played.slice(0, LETTERS.length).map(({move}, i) => badge(place(move), LETTERS[i])).reverse()]
  listed = {asked, picture}
  if (isOpen(gamesPanel)) followPanel()
}

/** @param {string} title @param {Object} usage an answer of games/usage */
export function listSamples(title, {kind, taken_samples: taken, ignored_samples: ignored}) {
  const section = (words, samples) => samples.length > 0 && [h('h3', {}, words),
    h('ul.list.games', {}, samples.map(sample => gameRow(sample, sample.move_number, () => sample.at && ring(place(sample.at)))))]
  clearResults()
  fill(results, h('h2', {}, title), section('Where it was played', taken), section(kind === 'fact' ? 'Where it arose' : 'Where it was not played', ignored))
  return openPanel(gamesPanel)
}

function showCollection() {
  const {index} = folder
  const mayAdd = index && !index.follows && !index.file.startsWith('/')
  fill(collection, !index ? offerIndex() : h('div.row', {},
    h('div.grow', {}, hint(`Drag a rectangle on the board to search ${counted(index.games, 'game')}.`)),
    mayAdd && [button('Add new games', () => buildIndex()), button('Index afresh', adoptIndex)]))
}

/** @type {import('../tabs.js').Panel} */
export const gamesPanel = {
  name: 'Games',
  content: [collection, next, results],
  follow() {
    showCollection()
    const isAsked = Boolean(listed.asked) && isHere(listed.asked)
    next.hidden = !isAsked
    results.hidden = Boolean(listed.asked) && !isAsked && !game.sheet.isListed
    if (isAsked) draw('panel', listed.picture())
    else if (visited && isHere(visited.record)) draw('panel', visited.picture())
    if (folder.index?.stale && !isIndexing) return buildIndex()
  },
}

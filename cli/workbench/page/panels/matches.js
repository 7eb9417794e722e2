// The moves that matter at the current move, and on request every pattern that fires.
import {draw, place, previewing} from '../board.js'
import {button, colorName, counted, figure, fill, h, hint, menu, setOptions} from '../dom.js'
import {folder, hasTag, library, onKnowledge, tagOptions} from '../folder.js'
import {beforePosition, game, here, isHere, PositionTask} from '../game.js'
import {badge} from '../shapes.js'
import {isOpen} from '../tabs.js'
import {showInLibrary} from './library.js'
import {heading, LETTERS, lightUp, moveRow, titleOf} from './parts.js'
import {openPatternFile} from './pattern.js'

const SECTIONS = {play: 'Moves for', avoid: 'Bad moves for', fact: 'Shapes of'}
/** Rows past these wait until they are asked for, which keeps stepping quick. */
const FIRST_ROWS = 12

const matching = new PositionTask('Matching')
const tag = menu('Tag', [], () => render())
const total = h('span.faint.grow')
const list = h('div.stack.scroll')
const about = h('div.about')
const scope = menu('Show', [['lead', 'What matters'], ['all', 'Every match']], () => render())
let matches = []
let lead = {moves: [], bad: [], last_move: null, made: [], threats: []}
/** A question that went out early, so that the server matches while the page draws the board. */
let early = null

function ask() {
  for (const each of [total, list, about]) each.classList.add('stale')
  return {asked: here(), reply: matching.ask('matches')}
}

/** @param {Object} match */
function describe(match) {
  const pattern = library.get(match.pattern)
  fill(about, figure(pattern.diagrams[0]),
    h('div.stack', {}, heading(pattern), h('p', {}, pattern.reason), hint(pattern.tags.join(' · '))))
}

/** @param {Object} match */
const behaviour = match => ({
  onPoint: () => {
    lightUp(match)
    describe(match)
  },
  onclick: event => event.pointerType !== 'touch' && showInLibrary(match.pattern),
})

/** The best match at a point, then the others there. @param {Object[]} fellows @param {string} [letter] */
function row([best, ...others], letter) {
  const name = match => (best.at || match === best ? titleOf(library.get(match.pattern)) : match.points[0])
  return h('li', {},
    moveRow({letter, point: best.at ?? best.points[0], number: best.at && `${best.value}`, ...behaviour(best)}, name(best)),
    others.length > 0 && h('div.others', {}, others.map(match => {
      const {onPoint, onclick} = behaviour(match)
      return h('button.also', {...previewing(onPoint), onclick}, name(match))
    })))
}

/** @param {Object[]} shown @param {string} color @param {string} kind @returns {Object[][]} by move, or for facts by pattern */
function entries(shown, color, kind) {
  const groups = new Map()
  for (const match of shown.filter(each => each.color === color && each.kind === kind)) {
    const key = match.at ?? match.pattern
    groups.set(key, [...(groups.get(key) ?? []), match])
  }
  const rank = ([match]) => match.rank ?? Number.MAX_SAFE_INTEGER
  return [...groups.values()].sort((a, b) => rank(a) - rank(b))
}

/** @param {string} title @param {Object[][]} groups @param {string} letters */
function section(title, groups, letters) {
  const rows = count => groups.slice(0, count).map((fellows, i) => row(fellows, letters[i]))
  const showAll = () => fill(items, rows(Infinity)).children[FIRST_ROWS].firstChild.focus()
  const items = h('ul.list', {}, rows(FIRST_ROWS),
    groups.length > FIRST_ROWS && h('li', {}, button(`Show ${groups.length - FIRST_ROWS} more`, showAll, 'item faint')))
  return groups.length > 0 && [h('h3', {}, title), items]
}

function brokenPatterns() {
  const errors = folder.diagnostics.filter(each => each.severity === 'error')
  return folder.patterns.filter(file => !folder.in_use.includes(file)).map(file => {
    const error = errors.find(each => each.file === file) ?? errors.find(each => !folder.patterns.includes(each.file))
    return h('div.note.stack', {},
      h('p', {}, h('b.bad', {}, `${file} is left out: `), error?.message, error?.hint && h('span.faint', {}, ` (${error.hint})`)),
      h('p', {}, button(`Open ${file}`, () => openPatternFile(file, error?.file === file ? error.line : 1))))
  })
}

/** @param {Object[]} some @returns {Object[][]} a row each */
const singly = some => some.filter(match => match && library.has(match.pattern)).map(match => [match])

/** @param {string} mover */
const leadSections = mover => [
  section(`Moves for ${colorName(mover)}`, singly(lead.moves), LETTERS),
  section('The last move', singly([lead.last_move, ...lead.made]), ''),
  section('It threatens', singly(lead.threats), ''),
  section(`Bad moves for ${colorName(mover)}`, singly(lead.bad), '')]

function render() {
  const shown = matches.filter(match => library.has(match.pattern) && hasTag(library.get(match.pattern), tag.value))
  const mover = game.position.to_move
  const brief = scope.value === 'lead' && !tag.value
  const best = (brief ? singly(lead.moves) : entries(shown, mover, 'play')).slice(0, LETTERS.length)
  fill(total, counted(shown.length, 'match', 'matches'))
  fill(list, brokenPatterns(), !shown.length && hint('No pattern matches here.'),
    brief ? leadSections(mover) : [mover, mover === 'B' ? 'W' : 'B'].map(color =>
      Object.entries(SECTIONS).map(([kind, words]) =>
        section(`${words} ${colorName(color)}`, entries(shown, color, kind), color === mover && kind === 'play' ? LETTERS : ''))))
  draw('panel', best.map(([match], i) => badge(place(match.at), LETTERS[i])))
  if (shown.length) describe(best[0]?.[0] ?? shown[0])
  else fill(about, hint('Drag a rectangle on the board to make a pattern of your own.'))
}

onKnowledge(() => {
  early = null
  setOptions(tag, tagOptions())
})
beforePosition(() => {
  early = isOpen(matchesPanel) ? ask() : null
})

/** @type {import('../tabs.js').Panel} */
export const matchesPanel = {
  name: 'Matches',
  content: [h('div.row', {}, total, scope, tag), list, about],
  async follow() {
    const {reply} = early && isHere(early.asked) ? early : ask()
    early = null
    const answer = await reply
    if (!answer || !isOpen(matchesPanel)) return
    matches = answer.matches
    lead = answer.lead
    for (const each of [total, list, about]) each.classList.remove('stale')
    render()
  },
  leave: () => matching.cancel(),
}

// The library as a catalogue, and one of its patterns in full.
import {Task} from '../api.js'
import {showUsage, stopUsage} from '../author/usage.js'
import {asking, askWhy} from '../author/why.js'
import {button, byId, counted, definitions, figure, fill, h, hint, menu, setOptions} from '../dom.js'
import {folder, hasTag, library, onKnowledge, tagOptions} from '../folder.js'
import {here} from '../game.js'
import {finder} from '../lists.js'
import {openPanel} from '../tabs.js'
import {exampleCard, heading, titleOf} from './parts.js'
import {copyPattern, openPatternFile} from './pattern.js'

const MOST_CARDS = 600

const fetching = new Task('Running the examples')
const words = h('input.grow', {type: 'search', placeholder: 'Find a pattern', 'aria-label': 'Find a pattern', oninput: showCatalogue})
const tag = menu('Tag', [], showCatalogue)
const shelves = h('div.stack')
const catalogue = h('div.stack', {}, h('div.row', {}, words, tag), shelves)
const [page, why] = [h('div.stack'), h('div.stack')]
let chosen = null // a pattern's name
let shown = null // the entry that the page shows
let isStale = true // the catalogue

/** "tesuji/nets.pat" reads "tesuji · nets". @param {Object} pattern */
const chapterOf = pattern => pattern.file.replace(/\.pat$/, '').replaceAll('/', ' · ').replaceAll('-', ' ')

function showCatalogue() {
  const fits = finder(words.value)
  const found = [...library.values()].filter(pattern =>
    hasTag(pattern, tag.value) && fits(pattern.name, pattern.title, pattern.japanese, ...pattern.tags))
  const listed = found.slice(0, MOST_CARDS)
  const card = pattern => h('button.card', {onclick: () => showInLibrary(pattern.name)}, figure(pattern.diagrams[0]), titleOf(pattern))
  fill(shelves, hint(counted(found.length, 'pattern') + (listed.length < found.length ? `; the first ${MOST_CARDS} are shown` : '')),
    [...new Set(listed.map(chapterOf))].map(chapter =>
      [h('h3', {}, chapter), h('div.cards', {}, listed.filter(pattern => chapterOf(pattern) === chapter).map(card))]))
  isStale = false
}

/** @param {Object} pattern */
async function showPage(pattern) {
  const [examples, usage] = [h('div.cards'), h('div.stack')]
  const file = pattern.own && folder.patterns.find(name => `/${name}`.endsWith(`/${pattern.file}`))
  fill(page,
    h('div.row', {}, h('div.grow', {}, heading(pattern)),
      file && button('Edit', () => openPatternFile(file, pattern.line)),
      !pattern.own && button('Make my own version', () => copyPattern(pattern.name), 'primary'), button('All patterns', () => showInLibrary(null))),
    pattern.replaces && h('p.note', {}, 'This is your own version. It replaces the standard pattern of the same name.'),
    h('p', {}, pattern.reason), h('div.cards', {}, pattern.diagrams.map(figure)),
    definitions([
      ['Name', h('code', {}, pattern.name)],
      ['Says', pattern.kind === 'fact' ? 'a fact' : `${pattern.kind}, value ${pattern.value}`],
      ['Where', pattern.condition && pattern.condition.split(' where ').map(part => h('p', {}, h('code', {}, part)))],
      ['Tags', pattern.tags.join(', ')],
    ]),
    hint('Click any point to ask “why not here?”'), why, usage, examples)
  showUsage(usage, {pattern: pattern.name})
  const answer = await fetching.run('pattern/check', {...here(), pattern: pattern.name})
  fill(examples, answer?.examples.map(example => exampleCard(example)))
}

/** @param {string | null} name null for the catalogue */
export function showInLibrary(name) {
  chosen = name
  openPanel(libraryPanel)
  byId('panel-library').querySelector(name ? '.stack:not([hidden]) button' : 'input')?.focus({preventScroll: true})
}

onKnowledge(() => {
  setOptions(tag, tagOptions())
  isStale = true
  shown = null
})

/** @type {import('../tabs.js').Panel} */
export const libraryPanel = {
  name: 'Library',
  content: [catalogue, page],
  follow() {
    const pattern = library.get(chosen)
    catalogue.hidden = Boolean(pattern)
    page.hidden = !pattern
    fill(why)
    if (!pattern && isStale) showCatalogue()
    if (pattern && pattern !== shown) showPage(pattern)
    shown = pattern
  },
  leave() {
    shown = null
    asking.cancel()
    stopUsage()
  },
  async click(point) {
    if (!shown) return
    fill(why, await askWhy({pattern: chosen}, point)).scrollIntoView({block: 'nearest'})
  },
}

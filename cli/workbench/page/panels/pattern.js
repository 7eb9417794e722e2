// Writing a pattern. The source text is the only truth: the picture is drawn from it, and a click
// on the picture is a change to it.
import {call, queue, Task} from '../api.js'
import {draw, glow, place} from '../board.js'
import {ask, askName, button, choice, counted, fill, h, hint, menu, notify, setOptions} from '../dom.js'
import {folder, saveFile} from '../folder.js'
import {here} from '../game.js'
import {badge} from '../shapes.js'
import {isOpen, openPanel} from '../tabs.js'
import {Editor} from './editor.js'
import {showUsage, stopUsage} from './games.js'
import {exampleCard} from './parts.js'
import {picture, TOOLS} from './picture.js'
import {asking, askWhy} from './why.js'

const USUAL_FILE = 'my-patterns.pat'
const ANOTHER_FILE = '/'
const TYPING_MILLISECONDS = 80

/** The file being edited. `earlier` holds its text before each change made by a click. */
let draft = null
let outline = []
let point = null // where "why not here?" was last asked
let timer

const inTurn = queue()
const checking = new Task('Checking the pattern')
const adding = new Task('Adding the example')
const editor = new Editor(onType, onCaret)
const tool = choice('div.tools', Object.entries(TOOLS).map(([sign, words]) => [sign, [h('b', {}, sign), words]]))
const files = menu('Pattern file', [], chooseFile)
const names = menu('Pattern', [], () => goToLine(Number(names.value)))
const saving = button('Save', () => savePatterns(), 'primary')
const takingBack = button('Take back', takeBack)
const pictures = []
const [gallery, problems, summary] = [h('div.pictures'), h('ul.list.problems'), h('p.summary')]
const [why, usage, examples] = [h('div.stack'), h('div.stack'), h('div.cards')]
const welcome = hint('Drag a rectangle on the board to make a pattern of it, or type one below.')
const drawing = h('div.drawing', {}, gallery, tool.element)
const results = h('div.stack', {}, summary, why, usage,
  h('div.row', {}, h('h3.grow', {}, 'Examples'),
    button('Add as example', () => addExample(false)), button('Add as counterexample', () => addExample(true))),
  examples)

const subject = () => ({file: draft.file, source: editor.text, line: editor.line})
export const hasUnsavedPatterns = () => Boolean(draft) && editor.text !== draft.saved

function showFile() {
  const known = [...new Set([...folder.patterns, draft.file])].map(name => [name, name])
  setOptions(files, [...known, [ANOTHER_FILE, 'New file…']], draft.file)
  saving.disabled = !hasUnsavedPatterns()
  takingBack.disabled = draft.earlier.at(-1)?.after !== editor.text
}

/** @param {string} file */
async function load(file) {
  const {text, version} = folder.patterns.includes(file) ? await call('file/read', {file}) : {text: '', version: null}
  editor.text = text
  editor.goTo(1)
  draft = {file, version, saved: editor.text, earlier: []}
}

const ready = () => inTurn(() => draft ?? load(folder.patterns.find(name => name === USUAL_FILE) ?? USUAL_FILE))

/** @param {string} file @param {number} [line] */
export async function openPatternFile(file, line = 1) {
  if (file !== draft?.file || !hasUnsavedPatterns()) {
    const question = () => ask(`Leave ${draft.file}?`, h('p', {}, 'Its changes have not been saved.'), ['Discard changes'])
    if (hasUnsavedPatterns() && !(await question())) return showFile()
    await inTurn(() => load(file))
  }
  await openPanel(patternPanel)
  await goToLine(line)
}

async function chooseFile() {
  const file = files.value === ANOTHER_FILE ? await askName('New pattern file', '', '.pat') : files.value
  return file ? openPatternFile(file) : showFile()
}

export async function savePatterns() {
  await ready()
  const {text} = editor
  const version = await saveFile(draft.file, text, draft.version)
  if (!version) return
  Object.assign(draft, {version, saved: text})
  const error = folder.diagnostics.find(each => each.severity === 'error')
  notify(error ? `Saved ${draft.file}, but ${error.file ?? 'the folder'} does not compile: ${error.message}` : `Saved and compiled ${draft.file}`)
  showFile()
}

/** @param {Object[]} diagrams */
function showPictures(diagrams) {
  diagrams.forEach((diagram, number) => {
    pictures[number] ??= picture((at, sign) => rewrite(call, 'pattern/cell', {...at, diagram: number, tool: sign ?? tool.value}))
    if (diagram.cells.length) pictures[number].show(diagram)
  })
  if (gallery.children.length !== diagrams.length) fill(gallery, pictures.slice(0, diagrams.length).map(each => each.element))
  drawing.hidden = !diagrams.length
}

/** @param {Object} answer of pattern/check */
function showProblems({diagnostics, examples: tested}) {
  const toneOf = each => (each.severity === 'error' ? 'bad' : 'warn')
  const isOwn = each => each.file === draft.file
  editor.flag([
    ...diagnostics.filter(isOwn).map(each => ({line: each.line, tone: toneOf(each)})),
    ...tested.map(each => ({line: each.source_line, tone: each.passed ? 'good' : 'bad'})),
  ])
  fill(problems, diagnostics.filter(each => isOwn(each) || each.severity === 'error').map(each =>
    h('li', {}, h('button.item', {onclick: () => isOwn(each) && editor.goTo(each.line, {column: each.column, focus: true})},
      h(`b.${toneOf(each)}`, {}, isOwn(each) ? `Line ${each.line}` : each.file),
      h('span.grow', {}, each.message, h('small', {}, each.hint))))))
}

async function check() {
  clearTimeout(timer)
  showFile()
  asking.cancel()
  const answer = await checking.run('pattern/check', {...here(), ...subject()})
  if (!answer || !isOpen(patternPanel)) return
  const {matches, compiled} = answer
  outline = answer.patterns
  setOptions(names, outline.map(each => [each.line, each.name]), outline.find(each => each.current)?.line)
  names.hidden = outline.length < 2
  welcome.hidden = outline.length > 0
  results.hidden = !compiled
  showPictures(answer.diagrams)
  showProblems(answer)
  fill(examples, answer.examples.map(exampleCard))
  fill(summary, h('b', {}, `${counted(matches.length, 'match', 'matches')} on this board. `),
    h('span.faint', {}, 'Click any point to ask “why not here?”'))
  glow([...new Set(matches.flatMap(match => match.points))])
  draw('panel', matches.map(match => match.at && badge(place(match.at), match.color)))
  if (!compiled) return stopUsage()
  showUsage(usage, subject(), answer.conditional)
  if (point) await explain(point)
}

/** @param {string} at */
async function explain(at) {
  const words = await askWhy(subject(), (point = at))
  if (words) fill(why, words)
  return words
}

function onType() {
  clearTimeout(timer)
  timer = setTimeout(check, TYPING_MILLISECONDS)
}

function onCaret() {
  const {line} = editor
  const reached = outline.findLast(each => each.line <= line) ?? outline[0]
  if (reached && !reached.current) onType()
}

/** @param {number} line */
function goToLine(line) {
  editor.goTo(line)
  return check()
}

/**
 * Has the server change the source. What was typed meanwhile is never overwritten.
 * @param {typeof call} send @param {string} route @param {Object} fields
 */
async function rewrite(send, route, fields) {
  await inTurn(async () => {
    const before = subject()
    const answer = await send(route, {...before, ...fields})
    if (!answer || editor.text !== before.source) return
    editor.text = answer.source
    editor.goTo(answer.line, {scroll: route === 'pattern/cut'})
    draft.earlier.push({...before, after: editor.text})
  })
  await check()
}

function takeBack() {
  const {source, line} = draft.earlier.pop()
  editor.text = source
  editor.goTo(line, {scroll: false})
  return check()
}

/** @param {boolean} counterexample */
const addExample = counterexample =>
  rewrite((route, body) => adding.run(route, body), 'pattern/example', {...here(), point, counterexample})

/** @param {{from: string, to: string}} corners */
export async function cutPattern(corners) {
  await openPanel(patternPanel)
  await rewrite(call, 'pattern/cut', {...here(), ...corners})
}

/** @type {import('../tabs.js').Panel} */
export const patternPanel = {
  name: 'Pattern',
  content: [h('div.row', {}, files, names, h('span.grow'), takingBack, saving), welcome, drawing, editor.element, problems, results],
  async follow() {
    point = null
    fill(why)
    await ready()
    await check()
  },
  leave() {
    asking.cancel()
    stopUsage()
  },
  click: async at => !results.hidden && (await explain(at))?.scrollIntoView({block: 'nearest'}),
}
drawing.hidden = results.hidden = names.hidden = true

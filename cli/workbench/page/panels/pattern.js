// Writing a pattern. The source text is the only truth: the picture is drawn from it, and a click
// on the picture is a change to it.
import {call, Task} from '../api.js'
import {buildCondition} from '../author/builder.js'
import {completions} from '../author/completion.js'
import {picture, TOOLS} from '../author/picture.js'
import {editor, hasUnsavedSource, keepBoth, onSource, openSource, saveSource, source, subject, takeTheirs, withSource} from '../author/source.js'
import {showUsage, stopUsage} from '../author/usage.js'
import {asking, askWhy} from '../author/why.js'
import {draw, glow, place} from '../board.js'
import {button, choice, counted, fill, h, hint, menu, notify, setOptions, singly} from '../dom.js'
import {folder} from '../folder.js'
import {here, PositionTask} from '../game.js'
import {askName} from '../saving.js'
import {badge} from '../shapes.js'
import {isOpen, openPanel} from '../tabs.js'
import {exampleCard} from './parts.js'

const ANOTHER_FILE = '/'
const TYPING_MILLISECONDS = 80

let outline = []
let cells = [] // of the pattern's first diagram
let point = null // where "why not here?" was last asked
let timer

const checking = new PositionTask('Checking the pattern')
const adding = new Task('Adding the example')
const tool = choice('div.tools', Object.entries(TOOLS).map(([sign, words]) => [sign, [h('b', {}, sign), words]]))
const files = menu('Pattern file', [], chooseFile)
const names = menu('Pattern', [], () => goToLine(Number(names.value)))
const saving = h('button.primary', {type: 'button', title: 'Ctrl+S', onclick: () => saveSource()}, 'Save patterns')
const diverged = h('div.note.stack', {}, h('p', {}, 'This file has changed on disk, and you have changed it here.'),
  h('div.row', {}, button('Keep both', keepBoth, 'primary'), button('Take the one on disk', takeTheirs)))
const pictures = []
const [gallery, problems, summary] = [h('div.pictures'), h('ul.list.problems'), h('p.summary')]
const [why, usage, examples] = [h('div.stack'), h('div.stack'), h('div.cards')]
const welcome = hint('Drag a rectangle on the board to make a pattern of it, or type one below.')
const drawing = h('div.drawing', {}, gallery, h('div.stack.beside', {}, tool.element, h('p', {}, button('Add a condition…', addCondition))))
const wholeBoard = h('input', {type: 'checkbox'})
const results = h('div.stack', {}, summary, why, usage,
  h('div.row', {}, h('h3.grow', {}, 'Examples'),
    button('Add as example', singly(() => addExample(false))), button('Add as counterexample', singly(() => addExample(true)))),
  examples, h('label.faint', {}, wholeBoard, ' Add the whole board, not only the part that matters'))

function showFile() {
  const known = [...new Set([...folder.patterns, source.file])].map(name => [name, name])
  setOptions(files, [...known, [ANOTHER_FILE, 'New file…']], source.file)
  saving.disabled = !hasUnsavedSource()
  diverged.hidden = !source.hasDiverged
}

/** @param {string} file @param {number} [line] */
export async function openPatternFile(file, line = 1) {
  if (!(await openSource(file))) return showFile()
  await openPanel(patternPanel)
  await goToLine(line)
}

async function chooseFile() {
  const chosen = files.value
  showFile()
  const file = chosen === ANOTHER_FILE ? await askName('New pattern file', '', '.pat') : chosen
  return file && openPatternFile(file)
}

/** @param {Object[]} diagrams */
function showPictures(diagrams) {
  diagrams.forEach((diagram, number) => {
    pictures[number] ??= picture((at, sign) => rewrite(call, 'pattern/cell', {...at, diagram: number, tool: sign ?? tool.value}))
    if (diagram.cells.length) pictures[number].show(diagram)
  })
  if (gallery.children.length !== diagrams.length) fill(gallery, pictures.slice(0, diagrams.length).map(each => each.element))
  drawing.hidden = !diagrams.length
  cells = diagrams[0]?.cells ?? []
}

/** @param {Object} answer of pattern/check */
function showProblems({diagnostics, examples: tested}) {
  const toneOf = each => (each.severity === 'error' ? 'bad' : 'warn')
  const isOwn = each => each.file === source.file
  editor.flag([
    ...diagnostics.filter(isOwn).map(each => ({line: each.line, tone: toneOf(each)})),
    ...tested.map(each => ({line: each.source_line, tone: each.passed ? 'good' : 'bad'})),
  ])
  fill(problems, diagnostics.filter(each => isOwn(each) || each.severity === 'error').map(each =>
    h('li', {}, h('button.item', {onclick: () => isOwn(each) && editor.goTo(each.line, {column: each.column, focus: true})},
      h(`b.${toneOf(each)}`, {}, isOwn(each) ? `Line ${each.line}` : each.file),
      h('span.grow', {}, each.message, h('small', {}, each.hint))))))
}

/** @param {Object} example @param {number} index @param {{source: string, line: number}} shown the subject that it is of */
function removable(example, index, shown) {
  const remove = () => editor.text === shown.source && rewrite(call, 'pattern/remove-example', {line: shown.line, example: index})
  return h('div.removable', {}, exampleCard(example),
    h('button.remove', {type: 'button', title: 'Remove it', 'aria-label': `Remove example ${index + 1}`, onclick: singly(remove)}, '×'))
}

async function check() {
  clearTimeout(timer)
  showFile()
  asking.cancel()
  const asked = subject()
  const answer = await checking.ask('pattern/check', asked)
  if (!answer || asked.source !== editor.text || !isOpen(patternPanel)) return
  const {matches, compiled} = answer
  outline = answer.patterns
  setOptions(names, outline.map(each => [each.line, each.name]), outline.find(each => each.current)?.line)
  names.hidden = outline.length < 2
  welcome.hidden = outline.length > 0 || answer.has_joseki
  results.hidden = !compiled
  showPictures(answer.diagrams)
  showProblems(answer)
  fill(examples, answer.examples.map((example, i) => removable(example, i, asked)))
  fill(summary, h('b', {}, `${counted(matches.length, 'match', 'matches')} on this board. `),
    h('span.faint', {}, 'Click any point to ask “why not here?”'))
  glow([...new Set(matches.flatMap(match => match.points))])
  draw('panel', matches.map(match => match.at && badge(place(match.at), match.color)))
  if (!compiled) return stopUsage()
  showUsage(usage, {...asked, line: outline.find(each => each.current).line})
  if (point) await explain(point)
}

/** @param {string} at */
async function explain(at) {
  const words = await askWhy(subject(), (point = at))
  if (words) fill(why, words)
  return words
}

function isCaretInAnother() {
  const {line} = editor
  const reached = outline.findLast(each => each.line <= line) ?? outline[0]
  return Boolean(reached) && !reached.current
}

onSource(what => {
  if (!isOpen(patternPanel) || (what === 'caret' && !isCaretInAnother())) return
  showFile()
  clearTimeout(timer)
  timer = setTimeout(check, TYPING_MILLISECONDS)
})

/** @param {number} line */
function goToLine(line) {
  editor.goTo(line)
  return check()
}

/**
 * Has the server change the source. What was typed meanwhile is never overwritten.
 * @param {typeof call} send @param {string} route @param {Object} fields @param {{scroll?: boolean}} [options]
 */
async function rewrite(send, route, fields, {scroll = false} = {}) {
  await withSource(async () => {
    const before = subject()
    const answer = await send(route, {...before, ...fields})
    if (!answer || editor.text !== before.source) return
    editor.replace(answer.source)
    editor.goTo(answer.line, {scroll})
  })
  await check()
}

/** @param {boolean} counterexample */
const addExample = counterexample =>
  rewrite((route, body) => adding.run(route, body), 'pattern/example', {...here(), point, counterexample, whole_board: wholeBoard.checked})

async function addCondition() {
  const condition = await buildCondition(cells)
  if (condition) await rewrite(call, 'pattern/condition', {condition})
}

/** Adds a statement to the open file. @param {string} route @param {Object} fields */
async function append(route, fields) {
  await openPanel(patternPanel)
  await rewrite(call, route, fields, {scroll: true})
}

/** @param {{from: string, to: string}} corners */
export const cutPattern = corners => append('pattern/cut', {...here(), ...corners})

/** @param {string} pattern the name of a standard one */
export async function copyPattern(pattern) {
  await append('pattern/copy', {pattern})
  notify(`Once saved, your ${pattern} replaces the standard one. Rename it to have both.`)
}

/** @param {{title: string, kind: string, result: string}} heading */
export async function addJoseki(heading) {
  await append('pattern/joseki', {...here(), ...heading})
  notify(`Save ${source.file} to put the joseki in the book.`)
}

/** @type {import('../tabs.js').Panel} */
export const patternPanel = {
  name: 'Pattern',
  content: [h('div.row', {}, files, names, h('span.grow'), saving), diverged, welcome, drawing,
    h('div.editing', {}, editor.element, completions), problems, results],
  async follow() {
    point = null
    fill(why)
    fill(summary)
    await withSource(() => {})
    await check()
  },
  leave() {
    checking.cancel()
    asking.cancel()
    stopUsage()
  },
  click: async at => !results.hidden && (await explain(at))?.scrollIntoView({block: 'nearest'}),
}
drawing.hidden = results.hidden = names.hidden = diverged.hidden = true

// Puts the workbench together: the header, the keys, and what follows the position.
import {call, Task} from './api.js'
import {editor, hasUnsavedSource, onSource, saveSource} from './author/source.js'
import {board, drawGrid, drawPosition, select} from './board.js'
import {ownLastMove, takeBack} from './contest.js'
import {ask, byId, colorName, definitions, dot, fill, h, notify} from './dom.js'
import {endVisit, openRecord, openUpload, players, saveGame} from './files.js'
import {onKnowledge, refreshFolder, watchFolder} from './folder.js'
import {currentNode, game, isChanged, onPosition, redo, restoreGame, settled, show, sidestep, step, undo} from './game.js'
import {recall} from './memory.js'
import {newDialog} from './new-dialog.js'
import {openDialog} from './open-dialog.js'
import {followOverlays, moveNumbers} from './overlays.js'
import {chosenColor, enginePanel} from './panels/engine.js'
import {gamesPanel, searchRegion} from './panels/games.js'
import {josekiPanel} from './panels/joseki.js'
import {libraryPanel} from './panels/library.js'
import {matchesPanel} from './panels/matches.js'
import {cutPattern, patternPanel} from './panels/pattern.js'
import {readerPanel} from './panels/reader.js'
import {recordPanel} from './panels/record.js'
import {reviewPanel} from './panels/review.js'
import {followPanel, isOpen, onPanel, openPanel, setUpPanels} from './tabs.js'
import {drawTree} from './tree.js'

const PANELS = [matchesPanel, recordPanel, patternPanel, gamesPanel, josekiPanel, libraryPanel, readerPanel, enginePanel, reviewPanel]
const SAMPLE_NODE = 32

const KEYS_HELP = [
  ['← →', 'A move back or forward'],
  ['↑ ↓', 'Another variation'],
  ['Page Up, Page Down', 'Ten moves'],
  ['Home, End', 'The start or the end'],
  ['1 to 9', 'The panels'],
  ['B, then Enter', 'Choose a point with the arrows; Enter clicks it'],
  ['Shift + arrows', 'From there, mark a rectangle'],
  ['P, S', 'Make a pattern of the rectangle, or search for it'],
  ['Escape', 'Drop the rectangle, and cancel long work'],
  ['Ctrl + O, V', 'Open or paste a game or a diagram'],
  ['Ctrl + S, Z', 'Save and undo: the pattern file in the Pattern panel, and elsewhere the game'],
  ['Ctrl + Space', 'In a condition, list its words'],
]

/** @param {(corners: {from: string, to: string}) => *} use */
const withSelection = use => () => {
  const corners = board.selection
  select(null)
  return corners && use(corners)
}

/** Against the engine, a move is taken back together with its answer. */
async function undoInGame() {
  await settled()
  return game.sheet.contest && !game.sheet.undo.length ? takeBack() : undo()
}

/** By the id of their button. */
const COMMANDS = {
  new: () => newDialog(isOpen(enginePanel) ? chosenColor() : ''),
  open: openDialog,
  save: () => saveGame(),
  undo: () => (isOpen(patternPanel) ? editor.undo() : undoInGame()),
  redo: () => (isOpen(patternPanel) ? editor.redo() : redo()),
  back: endVisit,
  help: () => ask('Keys', definitions(KEYS_HELP), []),
  first: () => step(-Infinity),
  previous: () => step(-1),
  next: () => step(1),
  last: () => step(Infinity),
  cut: withSelection(cutPattern),
  search: withSelection(searchRegion),
}

const KEYS = {
  ArrowLeft: COMMANDS.previous,
  ArrowRight: COMMANDS.next,
  ArrowUp: () => sidestep(-1),
  ArrowDown: () => sidestep(1),
  PageUp: () => step(-10),
  PageDown: () => step(10),
  Home: COMMANDS.first,
  End: COMMANDS.last,
  Escape: () => (board.selection ? select(null) : Task.all.forEach(task => task.cancel())),
  '?': COMMANDS.help,
  b: () => byId('board').focus(),
  p: COMMANDS.cut,
  s: COMMANDS.search,
  ...Object.fromEntries(PANELS.map((panel, i) => [i + 1, () => openPanel(panel)])),
}

/** These work in a text field too. */
const KEYS_ANYWHERE = {
  'Ctrl+o': openDialog,
  'Ctrl+s': () => (isOpen(patternPanel) ? saveSource() : saveGame()),
}

/** These work anywhere but in a search field, which has the browser's own history. */
const HISTORY_KEYS = {'Ctrl+z': COMMANDS.undo, 'Ctrl+Shift+z': COMMANDS.redo, 'Ctrl+y': COMMANDS.redo}

/** @param {Event} event */
const isTyping = event => Boolean(event.target.closest?.('input, textarea, select'))

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.altKey || !game.position || document.querySelector('dialog')) return
  const held = event.ctrlKey || event.metaKey
  const key = held ? `Ctrl+${event.shiftKey ? 'Shift+' : ''}${event.key.toLowerCase()}` : event.key
  const command = KEYS_ANYWHERE[key] || (!event.target.closest?.('[type=search]') && HISTORY_KEYS[key]) || (!isTyping(event) && KEYS[key])
  if (!command) return
  event.preventDefault()
  command()
}

function showHistory() {
  const {sheet} = game
  if (!sheet) return
  const inSource = isOpen(patternPanel)
  byId('undo').disabled = !(inSource ? editor.canUndo : sheet.undo.length || ownLastMove())
  byId('redo').disabled = !(inSource ? editor.canRedo : sheet.redo.length)
  byId('undo').title = `Undo in the ${inSource ? 'pattern file' : 'game'} (Ctrl+Z)`
  byId('save').title = inSource ? 'Save the game on the board' : 'Save the game on the board (Ctrl+S)'
}

function showComment() {
  const {name, illegal, comment} = game.position
  const {color, move} = currentNode()
  fill(byId('comment'),
    illegal && h('b.bad', {}, `${colorName(color)}'s move${move ? ` at ${move}` : ''} is illegal: ${illegal}.`),
    name && h('b', {}, name), comment).hidden = !(illegal || name || comment)
}

function showHeader() {
  const {sheet, position, home} = game
  const {info} = sheet.tree
  const name = [info.black_player || info.white_player ? players(info) : info.title, sheet.name].filter(Boolean).join(' · ') || 'A new game'
  fill(byId('title'), name, isChanged(sheet) && ' · edited')
  document.title = `${name} · Katachi`
  byId('back').hidden = !home
  const {color, move, moveNumber} = currentNode()
  fill(byId('status'), dot(move === 'pass' ? color : position.to_move),
    move === 'pass' ? `${colorName(color)} passed` : `${colorName(position.to_move)} to play`,
    h('span.faint', {}, ` · move ${moveNumber}`))
}

function listenForFiles() {
  document.addEventListener('paste', event => {
    const [file] = event.clipboardData.files
    const text = event.clipboardData.getData('text')
    if (!isTyping(event) && (file || text)) return file ? openUpload(file) : openRecord({text})
  })
  document.addEventListener('dragover', event => {
    event.preventDefault()
    document.body.classList.add('dropping')
  })
  document.addEventListener('dragleave', () => document.body.classList.remove('dropping'))
  document.addEventListener('drop', event => {
    const [file] = event.dataTransfer.files
    document.body.classList.remove('dropping')
    if (!file && isTyping(event)) return
    event.preventDefault()
    return file ? openUpload(file) : openRecord({text: event.dataTransfer.getData('text')})
  })
}

window.addEventListener('unhandledrejection', event => {
  // A plain Error is the server's refusal. Any other is a fault, which belongs in the console too.
  if (event.reason.name === 'Error') event.preventDefault()
  notify(event.reason.message)
})
window.addEventListener('beforeunload', event => ([game.sheet, game.home].some(isChanged) || hasUnsavedSource()) && event.preventDefault())
window.addEventListener('resize', () => game.position && drawTree())
document.addEventListener('keydown', onKey)
for (const [id, command] of Object.entries(COMMANDS)) byId(id).addEventListener('click', command)
listenForFiles()

board.onSelect = () => {
  byId('selection').hidden = !board.selection
  fill(byId('corners'), board.selection && `${board.selection.from}–${board.selection.to}`)
}
onPosition(() => {
  drawGrid(game.sheet.tree)
  drawPosition(game.position, moveNumbers())
  followPanel()
  followOverlays()
  showHeader()
  showHistory()
  showComment()
  drawTree()
})
onKnowledge(followPanel)
onPanel(showHistory)
onSource(showHistory)
setUpPanels(PANELS)

async function showSample() {
  const {games} = await call('record/open', {text: await (await fetch('sample.sgf')).text()})
  await show({sgf: games[0].sgf, node: SAMPLE_NODE})
}

await refreshFolder()
openPanel(PANELS[recall('panel')] ?? matchesPanel)
watchFolder()
if (!(await restoreGame())) await showSample()

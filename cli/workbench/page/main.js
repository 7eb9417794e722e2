// Puts the workbench together: the header, the keys, and what follows the position.
import {call, Task} from './api.js'
import {board, drawGrid, drawPosition, select} from './board.js'
import {ask, byId, colorName, definitions, dot, fill, h, notify} from './dom.js'
import {newDialog, openDialog, openRecord, openUpload, saveGame} from './files.js'
import {onKnowledge, refreshFolder} from './folder.js'
import {currentNode, game, goHome, isChanged, onPosition, redo, show, sidestep, step, undo} from './game.js'
import {followOverlays} from './overlays.js'
import {enginePanel} from './panels/engine.js'
import {gamesPanel, searchRegion} from './panels/games.js'
import {josekiPanel} from './panels/joseki.js'
import {libraryPanel} from './panels/library.js'
import {matchesPanel} from './panels/matches.js'
import {cutPattern, hasUnsavedPatterns, patternPanel, savePatterns} from './panels/pattern.js'
import {readerPanel} from './panels/reader.js'
import {recordPanel} from './panels/record.js'
import {followPanel, isOpen, openPanel, setUpPanels} from './tabs.js'
import {drawTree} from './tree.js'

const PANELS = [matchesPanel, recordPanel, patternPanel, gamesPanel, josekiPanel, libraryPanel, readerPanel, enginePanel]
const SAMPLE_NODE = 32

const KEYS_HELP = [
  ['← →', 'A move back or forward'],
  ['↑ ↓', 'Another variation'],
  ['Page Up, Page Down', 'Ten moves'],
  ['Home, End', 'The start or the end'],
  ['1 to 8', 'The panels'],
  ['B, then Enter', 'Choose a point with the arrows; Enter clicks it'],
  ['Shift + arrows', 'From there, mark a rectangle'],
  ['P, S', 'Make a pattern of the rectangle, or search for it'],
  ['Escape', 'Drop the rectangle, and cancel long work'],
  ['Ctrl + O, S, Z, V', 'Open, save, undo, and paste a game or a diagram'],
]

/** @param {(corners: {from: string, to: string}) => *} use */
const withSelection = use => () => {
  const corners = board.selection
  select(null)
  return corners && use(corners)
}

/** By the id of their button. */
const COMMANDS = {
  new: newDialog,
  open: openDialog,
  save: () => saveGame(),
  undo,
  redo,
  back: goHome,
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
  'Ctrl+z': undo,
  'Ctrl+Shift+z': redo,
  'Ctrl+y': redo,
  ...Object.fromEntries(PANELS.map((panel, i) => [i + 1, () => openPanel(panel)])),
}

/** These work in a text field too. */
const KEYS_ANYWHERE = {
  'Ctrl+o': openDialog,
  'Ctrl+s': () => (isOpen(patternPanel) ? savePatterns() : saveGame()),
}

/** @param {Event} event */
const isTyping = event => Boolean(event.target.closest?.('input, textarea, select'))

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.altKey || !game.position || document.querySelector('dialog')) return
  const held = event.ctrlKey || event.metaKey
  const key = held ? `Ctrl+${event.shiftKey ? 'Shift+' : ''}${event.key.toLowerCase()}` : event.key
  const command = KEYS_ANYWHERE[key] ?? (!isTyping(event) && KEYS[key])
  if (!command) return
  event.preventDefault()
  command()
}

function showHeader() {
  const {sheet, position, home} = game
  const {black_player: black, white_player: white, title} = sheet.tree.info
  const players = black || white ? `${black ?? 'Black'} – ${white ?? 'White'}` : title
  const name = [players, sheet.name].filter(Boolean).join(' · ') || 'A new game'
  fill(byId('title'), name, isChanged(sheet) && ' · edited')
  document.title = `${name} · Katachi`
  byId('back').hidden = !home
  byId('undo').disabled = !sheet.undo.length
  byId('redo').disabled = !sheet.redo.length
  const passed = currentNode().move === 'pass' ? ', a pass' : ''
  fill(byId('status'), dot(position.to_move), `${colorName(position.to_move)} to play`,
    h('span.faint', {}, ` · move ${position.move_number}${passed}`))
  fill(byId('comment'), position.comment).hidden = !position.comment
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
window.addEventListener('beforeunload', event => (isChanged() || hasUnsavedPatterns()) && event.preventDefault())
window.addEventListener('focus', refreshFolder)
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
  drawPosition(game.position)
  followPanel()
  followOverlays()
  showHeader()
  drawTree()
})
onKnowledge(followPanel)
setUpPanels(PANELS)

const [sample] = await Promise.all([fetch('sample.sgf').then(response => response.text()), refreshFolder()])
const {games} = await call('record/open', {text: sample})
await show({sgf: games[0].sgf, node: SAMPLE_NODE})

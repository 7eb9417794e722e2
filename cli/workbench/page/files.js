// Opening, starting and saving games.
import {call} from './api.js'
import {select} from './board.js'
import {ask, askName, counted, fill, h, hint, menu, notify} from './dom.js'
import {folder, refreshFolder, saveFile} from './folder.js'
import {game, goTo, isChanged, settled, show} from './game.js'

const MOST_LISTED = 200
const LARGEST_FILE = 8 << 20

const mayDiscard = async () =>
  !isChanged() || ask('Leave this game?', h('p', {}, 'Its changes have not been saved.'), ['Discard changes'])

/** A searchable list in a dialog; the chosen entry's index becomes the answer. @param {string[]} names @param {string} label */
function chooser(names, label) {
  const list = h('ul.list')
  const showFitting = () => {
    const fitting = [...names.entries()].filter(([, name]) => name.toLowerCase().includes(filter.value.toLowerCase()))
    fill(list,
      fitting.slice(0, MOST_LISTED).map(([value, name]) => h('li', {}, h('button.item', {value}, name))),
      fitting.length > MOST_LISTED && h('li.item.faint', {}, `and ${fitting.length - MOST_LISTED} more`))
  }
  const filter = h('input', {type: 'search', placeholder: label, 'aria-label': label, oninput: showFitting})
  showFitting()
  return [filter, list]
}

/** @param {{file?: string, text?: string, base64?: string}} source as record/open takes it */
export async function openRecord(source) {
  const {games, warnings, whole, version} = await call('record/open', source)
  const names = games.map((each, i) =>
    `${i + 1}. ${each.black_player ?? 'Black'} – ${each.white_player ?? 'White'} ${each.date ?? ''}`)
  const index = games.length > 1 ? await ask('Which game?', chooser(names, 'Find a game'), []) : '0'
  if (!index || !(await mayDiscard())) return
  // A file that was converted or mended is saved under a new name, so that the original is kept.
  const file = whole && !source.base64 && source.file?.toLowerCase().endsWith('.sgf') ? source.file : null
  const origin = {file, version, games: games.map(each => each.sgf), index: Number(index)}
  select(null)
  await show({sgf: games[index].sgf, node: games[index].node, name: source.file, origin})
  if (warnings.length) notify(warnings[0] + (warnings.length > 1 ? ` (and ${counted(warnings.length - 1, 'more warning')})` : ''))
}

/** Sends the bytes as they are, since the server knows the encodings. @param {File} file */
export async function openUpload(file) {
  if (file.size > LARGEST_FILE) throw new Error(`${file.name}: it is larger than the limit of 8 MB`)
  const reader = new FileReader()
  await new Promise((onload, onerror) => Object.assign(reader, {onload, onerror}).readAsDataURL(file))
  await openRecord({file: file.name, base64: reader.result.split(',')[1] ?? ''})
}

export async function openDialog() {
  await refreshFolder()
  const {records} = folder
  const text = h('textarea', {rows: 4, 'aria-label': 'SGF or a diagram', placeholder: 'Paste SGF or a $$ diagram here'})
  const upload = h('input', {type: 'file', 'aria-label': 'A file from elsewhere', onchange: () => upload.closest('dialog').close('upload')})
  const listed = records.length ? chooser(records, 'Find a game in the folder') : hint(`There are no games in ${folder.folder} yet.`)
  const answer = await ask('Open a game', [listed, text, upload], ['Open'])
  if (answer === 'upload') await openUpload(upload.files[0])
  else if (answer === 'Open') await openRecord({text: text.value})
  else if (answer) await openRecord({file: records[answer]})
}

export async function newDialog() {
  const size = menu('Board', [19, 13, 9].map(lines => [lines, `${lines} × ${lines}`]))
  const stones = [2, 3, 4, 5, 6, 7, 8, 9].map(count => [count, `${count} stones`])
  const handicap = menu('Handicap', [['', 'No handicap'], ...stones])
  if (await ask('New game', h('div.row', {}, size, handicap), ['Start']))
    await openRecord({text: `(;SZ[${size.value}]${handicap.value ? `HA[${handicap.value}]KM[0.5]` : 'KM[7.5]'})`})
}

/** The other games of the record's file are written too. @param {{rename?: boolean}} [options] */
export async function saveGame({rename = false} = {}) {
  await settled()
  const {sheet} = game
  const {sgf, origin = {games: [], index: 0}} = sheet
  const suggestion = `${sheet.origin ? (sheet.name ?? 'game').replace(/\.\w+$/, '') : 'game'}.sgf`
  const file = (!rename && origin.file) || (await askName('Save the game', suggestion, '.sgf'))
  if (!file) return
  origin.games[origin.index] = sgf
  const version = await saveFile(file, origin.games.join(''), file === origin.file ? origin.version : null)
  if (!version) return
  Object.assign(sheet, {saved: sgf, name: file, origin: {...origin, file, version}})
  notify(`Saved ${file}`)
  await goTo()
}

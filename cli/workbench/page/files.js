// Opening, saving and leaving games.
import {call, queue, shared} from './api.js'
import {select} from './board.js'
import {ask, counted, notify} from './dom.js'
import {onLook} from './folder.js'
import {game, goHome, goTo, isChanged, keepGame, settled, show} from './game.js'
import {chooser} from './lists.js'
import {askName, freeName, offerSave, saveFile} from './saving.js'

/** @typedef {import('./game.js').Sheet} Sheet */

const LARGEST_FILE = 8 << 20
/** Saving and looking at the disk take turns, so that neither mistakes the other's work for a change. */
const atDisk = queue()

/** "Shusaku – Gennan". @param {{black_player: ?string, white_player: ?string}} game */
export const players = ({black_player: black, white_player: white}) => `${black ?? 'Black'} – ${white ?? 'White'}`

/** @param {Sheet} sheet @returns {Promise<string | null>} */
function askGameName({name, origin}) {
  const stem = origin && name ? name.replace(/\.\w+$/, '') : 'game'
  const wasMended = origin?.version && !origin.file && name?.toLowerCase().endsWith('.sgf')
  return askName('Save the game', freeName(`${stem}${wasMended ? '-mended' : ''}.sgf`), '.sgf',
    wasMended && `${name} had to be repaired when it was read. A new name keeps the original as it is.`)
}

/** The rest of the record's file is written too. @param {Sheet} sheet @param {boolean} [rename] @returns {Promise<boolean>} */
const saveSheet = (sheet, rename) =>
  atDisk(async () => {
    await settled()
    const {sgf, origin = {before: '', after: '', index: 0}} = sheet
    const file = (!rename && origin.file) || (await askGameName(sheet))
    const saved = file && (await saveFile(file, origin.before + sgf + origin.after, file === origin.file ? origin.version : null))
    if (!saved) return false
    Object.assign(sheet, {saved: sgf, name: saved.file, origin: {...origin, ...saved}})
    notify(`Saved ${saved.file}`)
    await goTo()
    return true
  })

export const saveGame = shared((/** @type {boolean} */ rename = false) => saveSheet(game.sheet, rename))

/** @param {...(Sheet | null)} sheets that are about to leave the board for good @returns {Promise<boolean>} */
export async function mayLeave(...sheets) {
  await settled()
  for (const sheet of sheets)
    if (isChanged(sheet) && !(await offerSave(sheet.name ?? 'this game', () => saveSheet(sheet)))) return false
  return true
}

/** Shows a record for a while. @param {Partial<Sheet>} record @returns {Promise<Sheet | null>} it, unless the user stayed */
export async function visit(record) {
  const from = game.sheet
  if (game.home && !(await mayLeave(from))) return null
  await show(record, {visit: true, provided: () => game.sheet === from})
  return game.sheet === from ? null : game.sheet
}

export const endVisit = shared(async () => (await mayLeave(game.sheet)) && goHome())

/**
 * A file that was converted or mended has no `file`, so that the original is kept.
 * @param {Object} opened an answer of record/open @param {number} index @param {{file?: string, base64?: string}} source
 * @returns {Partial<Sheet>}
 */
function gameOf({games, around, whole, version, is_diagram: numbered}, index, {file, base64}) {
  const pieces = around.flatMap((text, i) => [text, games[i]?.sgf ?? ''])
  const isInFolder = Boolean(file) && base64 === undefined
  const origin = {
    file: whole && isInFolder && file.toLowerCase().endsWith('.sgf') ? file : null, version: isInFolder ? version : null, index,
    before: pieces.slice(0, 2 * index + 1).join(''), after: pieces.slice(2 * index + 2).join(''),
  }
  return {sgf: games[index].sgf, node: games[index].node, name: file, origin, numbered}
}

/** @param {Partial<Sheet>} record @returns {Promise<boolean>} whether it took the board */
export async function takeBoard(record) {
  if (!(await mayLeave(game.sheet, game.home))) return false
  select(null)
  await show(record)
  return true
}

/** @param {{file?: string, text?: string, base64?: string}} source as record/open takes it @param {number} [index] of the game */
export async function openRecord(source, index) {
  let opened = await call('record/open', source)
  const {games, warnings} = opened
  const names = games.map((each, i) => `${i + 1}. ${players(each)} ${each.date ?? ''}`)
  const chosen = games[index] ? `${index}` : games.length > 1 ? await ask('Which game?', chooser(names, 'Find a game'), []) : '0'
  if (!chosen || !(await mayLeave(game.sheet, game.home))) return
  // Leaving may have saved into this very file.
  if ([game.sheet, game.home].some(sheet => source.file && sheet?.origin?.file === source.file)) opened = await call('record/open', source)
  select(null)
  await show(gameOf(opened, Math.min(Number(chosen), opened.games.length - 1), source))
  if (warnings.length) notify(warnings[0] + (warnings.length > 1 ? ` (and ${counted(warnings.length - 1, 'more warning')})` : ''))
}

/** Sends the bytes as they are, since the server knows the encodings. @param {File} file */
export async function openUpload(file) {
  if (file.size > LARGEST_FILE) throw new Error(`${file.name}: it is larger than the limit of 8 MB`)
  const reader = new FileReader()
  await new Promise((onload, onerror) => Object.assign(reader, {onload, onerror}).readAsDataURL(file))
  await openRecord({file: file.name, base64: reader.result.split(',')[1] ?? ''})
}

/** An unedited game follows its file. An edited one is left for Save, which can keep both. */
async function followDisk() {
  const {sheet} = game
  const {file, version, index, noticed} = sheet?.origin ?? {}
  const now = file && (await call('file/check', {file})).version
  if (!file || now === version || now === noticed) return
  sheet.origin.noticed = now
  if (!now) {
    sheet.saved = ''
    keepGame()
    return notify(`${file} is no longer on disk. Save writes it again.`)
  }
  if (isChanged(sheet)) return notify(`${file} has changed on disk. When you save, you can keep both versions.`)
  const opened = await call('record/open', {file})
  await show({...gameOf(opened, Math.min(index, opened.games.length - 1), {file}), node: sheet.node},
    {visit: Boolean(game.home), provided: () => game.sheet === sheet && !isChanged(sheet)})
  if (game.sheet !== sheet) notify(`${file} has changed on disk, and was opened again.`)
}

onLook(() => atDisk(followDisk))

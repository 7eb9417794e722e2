// The pattern file that is open in the editor: loading it, keeping it, saving it and following the disk.
import {call, queue, shared} from '../api.js'
import {notify} from '../dom.js'
import {folder, onLook, refreshFolder} from '../folder.js'
import {keep, recall} from '../memory.js'
import {offerSave, saveBeside, saveFile} from '../saving.js'
import {Editor} from './editor.js'

const USUAL_FILE = 'my-patterns.pat'

const listeners = []
const inTurn = queue()

export const source = {
  /** Null until the first file is loaded. @type {string | null} */
  file: null,
  /** Of the file as it was opened or last saved; null if it is not on disk. @type {string | null} */
  version: null,
  saved: '',
  /** The file has changed on disk, and so has the text here. */
  hasDiverged: false,
}

/** @param {(what: 'text' | 'caret' | 'file') => *} listener */
export const onSource = listener => listeners.push(listener)
export const editor = new Editor(() => changed('text'), () => listeners.forEach(listener => listener('caret')))
export const hasUnsavedSource = () => Boolean(source.file) && editor.text !== source.saved
/** The fields that name the pattern at the caret in a request. */
export const subject = () => ({file: source.file, source: editor.text, line: editor.line})

/** @param {'text' | 'file'} what */
function changed(what) {
  const unsaved = hasUnsavedSource()
  keep('pattern file', unsaved ? {...source, text: editor.text, line: editor.line} : {file: source.file, line: editor.line}, {unsaved})
  for (const listener of listeners) listener(what)
}

/** @param {string} file @returns {Promise<{text: string, version: string | null}>} */
async function read(file) {
  await refreshFolder()
  return folder.patterns.includes(file) ? call('file/read', {file}) : {text: '', version: null}
}

/** @param {string} file */
async function load(file) {
  const {text, version} = await read(file)
  editor.reset(text)
  Object.assign(source, {file, version, saved: editor.text, hasDiverged: false})
}

async function restore() {
  const {text, line = 1, ...kept} = recall('pattern file') ?? {}
  if (text === undefined) {
    await load(folder.patterns.includes(kept.file) ? kept.file : USUAL_FILE)
  } else {
    Object.assign(source, kept)
    editor.reset(kept.saved)
    editor.replace(text)
  }
  editor.goTo(line)
}

/** Runs a step on the open file, after those before it. @template T @param {() => T} step @returns {Promise<T>} */
export const withSource = step =>
  inTurn(async () => {
    if (!source.file) await restore()
    return step()
  })

/** @param {(text: string) => Promise<import('../saving.js').Saved | null>} write @returns {Promise<boolean>} */
const saveBy = write =>
  withSource(async () => {
    const {text} = editor
    const saved = await write(text)
    if (!saved) return false
    Object.assign(source, saved, {saved: text, hasDiverged: false})
    const error = folder.diagnostics.find(each => each.severity === 'error' && each.file === source.file)
    notify(folder.in_use.includes(source.file)
      ? `Saved and compiled ${source.file}` : `Saved ${source.file}, but it is left out until it compiles${error ? `: ${error.message}` : ''}`)
    changed('file')
    return true
  })

export const saveSource = shared(() => saveBy(text => saveFile(source.file, text, source.version)))
export const keepBoth = () => saveBy(text => saveBeside(source.file, text))

/** What was in the editor can be had back with Undo. @param {() => boolean} isWanted asked once the file is read */
async function takeFromDisk(isWanted) {
  const {text, version} = await read(source.file)
  if (!isWanted()) return
  editor.replace(text)
  Object.assign(source, {version, saved: editor.text, hasDiverged: false})
  changed('file')
}

export const takeTheirs = () => withSource(() => takeFromDisk(() => true))

/** @param {string} file @returns {Promise<boolean>} false if the user stayed with the one that is open */
export async function openSource(file) {
  await withSource(() => {})
  if (file === source.file) return true
  if (hasUnsavedSource() && !(await offerSave(source.file, saveSource))) return false
  await withSource(() => load(file))
  changed('file')
  return true
}

async function followDisk() {
  const {version} = await call('file/check', {file: source.file})
  if (version === source.version) return
  if (!version) Object.assign(source, {version, saved: '', hasDiverged: false})
  else if (!hasUnsavedSource()) return takeFromDisk(() => !hasUnsavedSource())
  else if (source.hasDiverged) return
  else source.hasDiverged = true
  changed('file')
}

onLook(async () => source.file && withSource(followDisk))

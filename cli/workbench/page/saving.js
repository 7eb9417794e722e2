// Saving a file of either kind without losing the user's work or anyone else's.
import {call} from './api.js'
import {ask, fill, h} from './dom.js'
import {folder, refreshFolder} from './folder.js'

/** @typedef {{file: string, version: string}} Saved */

/** "a.sgf", or else "a-2.sgf" and so on. @param {string} name */
export function freeName(name) {
  const taken = new Set([...folder.records, ...folder.patterns])
  let free = name
  for (let number = 2; taken.has(free); number++) free = name.replace(/(\.\w+)$/, `-${number}$1`)
  return free
}

/**
 * Asks for a file's name, and adds its ending. One that cannot be saved is refused as it is typed.
 * @param {string} title @param {string} suggestion @param {string} ending @param {string} [note]
 * @returns {Promise<string | null>}
 */
export async function askName(title, suggestion, ending, note) {
  const problem = h('p.bad', {role: 'alert'})
  const input = h('input', {value: suggestion, required: true, 'aria-label': 'File name', oninput: check})
  const typed = () => (input.value.trim().toLowerCase().endsWith(ending) ? input.value.trim() : input.value.trim() + ending)
  let approved = null

  async function check() {
    const file = typed()
    const why = await call('file/check', {file}).then(answer => answer.problem, error => error.message)
    if (file !== typed()) return
    approved = why ? null : file
    fill(problem, input.value && why)
  }

  const answer = ask(title, [note && h('p', {}, note), input, problem], ['OK'])
  input.form.addEventListener('submit', async event => {
    if (!event.submitter.value || approved === typed()) return
    event.preventDefault()
    await check()
    if (approved === typed()) input.closest('dialog').close('OK')
  })
  input.select()
  return (await answer) ? approved : null
}

/** Saves under a new name, beside the file. @param {string} file @param {string} text @returns {Promise<Saved | null>} */
export async function saveBeside(file, text) {
  const name = await askName('Keep both', freeName(file), file.slice(file.lastIndexOf('.')).toLowerCase(),
    `${file} stays as it is on disk. Yours is saved as:`)
  return name && saveFile(name, text, null)
}

/**
 * Saves, and asks before it replaces anything but the version that was opened.
 * @param {string} file @param {string} text @param {string | null} version
 * @returns {Promise<Saved | null>} null if it was not saved
 */
export async function saveFile(file, text, version) {
  try {
    const saved = await call('file/save', {file, text, version})
    await Promise.allSettled([refreshFolder()])
    return {file, version: saved.version}
  } catch (error) {
    if (!error.answer?.version) throw error
    const answer = await ask('Replace the file?', h('p', {}, `${error.message}. Replacing it loses what it holds now.`), ['Keep both', 'Replace'])
    if (answer === 'Keep both') return saveBeside(file, text)
    return answer ? saveFile(file, text, error.answer.version) : null
  }
}

/**
 * @param {string} what @param {() => Promise<boolean>} save
 * @returns {Promise<boolean>} whether unsaved work may be left
 */
export async function offerSave(what, save) {
  const answer = await ask(`Leave ${what}?`, h('p', {}, 'Its changes have not been saved.'), ['Save', 'Discard changes'])
  return answer === 'Save' ? save() : Boolean(answer)
}

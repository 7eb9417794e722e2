// What the server's folder holds, and the library of patterns in use.
import {call} from './api.js'
import {ask, h} from './dom.js'

const listeners = []

/** The fields of the route `folder`. */
export const folder = {records: [], archives: [], patterns: [], diagnostics: [], index: null, edition: 0}
/** The entries of the route `library`, by name. @type {Map<string, Object>} */
export const library = new Map()

/** @param {() => void} listener called when the library or the index has changed */
export const onKnowledge = listener => listeners.push(listener)

export async function refreshFolder() {
  const fresh = await call('folder')
  const gist = ({edition, index, diagnostics}) => JSON.stringify([edition, index, diagnostics])
  const changed = gist(fresh) !== gist(folder)
  if (fresh.edition !== folder.edition) {
    const {patterns} = await call('library')
    library.clear()
    for (const pattern of patterns) library.set(pattern.name, pattern)
  }
  Object.assign(folder, fresh)
  if (changed) for (const listener of listeners) listener()
}

/** The tag of the patterns that come from the folder. No file can give a tag this name. */
export const OWN = ' own'

/** @param {Object} pattern @param {string} tag '' for any */
export const hasTag = (pattern, tag) => !tag || (tag === OWN ? pattern.own : pattern.tags.includes(tag))

/** @returns {[string, string][]} options for a menu of tags */
export function tagOptions() {
  const patterns = [...library.values()]
  const tags = [...new Set(patterns.flatMap(pattern => pattern.tags))].sort()
  const own = patterns.some(pattern => pattern.own) ? [[OWN, 'My patterns']] : []
  return [['', 'All tags'], ...own, ...tags.map(tag => [tag, tag])]
}

/**
 * Saves, and asks before it replaces anything but the version that was opened.
 * @param {string} file @param {string} text @param {string | null} version
 * @returns {Promise<string | null>} the new version, or null if it was not saved
 */
export async function saveFile(file, text, version) {
  try {
    const saved = await call('file/save', {file, text, version})
    await refreshFolder()
    return saved.version
  } catch (error) {
    if (!error.answer?.version) throw error
    const overwrite = await ask('Replace the file?', h('p', {}, `${error.message}. Replacing it loses what it holds now.`), ['Replace'])
    return overwrite ? saveFile(file, text, error.answer.version) : null
  }
}

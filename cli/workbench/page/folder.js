// What the server's folder holds, and the library of patterns in use.
import {call, queue} from './api.js'

const LOOK_MILLISECONDS = 2000
/** Looking at a large folder takes at most this share of the time. */
const LOOKING_SHARE = 0.05

const listeners = []
const watchers = []
const inTurn = queue()

/** The fields of the route `folder`. */
export const folder = {records: [], archives: [], patterns: [], in_use: [], diagnostics: [], index: null, edition: 0}
/** The entries of the route `library`, by name. @type {Map<string, Object>} */
export const library = new Map()

/** @param {() => void} listener called when the library or the index has changed */
export const onKnowledge = listener => listeners.push(listener)

/** @param {() => Promise<*>} watcher called now and then, to see whether a file has changed on disk */
export const onLook = watcher => watchers.push(watcher)

export const refreshFolder = () => inTurn(readFolder)

/**
 * The server may be away for a while, which only the user's own requests need to report.
 * @returns {Promise<number>} the milliseconds that the folder took
 */
async function look() {
  const start = performance.now()
  await Promise.allSettled([refreshFolder()])
  const taken = performance.now() - start
  await Promise.allSettled(watchers.map(watcher => watcher()))
  return taken
}

export function watchFolder() {
  const lookAgain = async () => {
    const taken = document.hidden ? 0 : await look()
    setTimeout(lookAgain, Math.max(LOOK_MILLISECONDS, taken / LOOKING_SHARE))
  }
  window.addEventListener('focus', look)
  setTimeout(lookAgain, LOOK_MILLISECONDS)
}

async function readFolder() {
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

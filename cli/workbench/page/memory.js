// What the browser keeps over a reload. Each tab has its own, and a new tab starts from the latest.
import {notify} from './dom.js'
import {folder} from './folder.js'

const LARGEST_KEPT = 2_000_000
const STORES = ['sessionStorage', 'localStorage']
/** The things that could not be kept the last time. @type {Set<string>} */
const lost = new Set()

/** @param {string} thing */
const keyOf = thing => `${thing} in ${folder.folder}`

/** @param {string} store @param {string} key @param {string | null} text @returns {boolean} */
function put(store, key, text) {
  try {
    window[store].removeItem(key)
    if (text) window[store].setItem(key, text)
    return Boolean(text)
  } catch {
    return false // the store is full, or switched off
  }
}

/**
 * @param {string} thing such as "game" @param {*} value
 * @param {{size?: number, unsaved?: boolean}} [about] its rough size in characters, and whether to warn if it is lost
 */
export function keep(thing, value, {size = 0, unsaved = false} = {}) {
  const text = size < LARGEST_KEPT ? JSON.stringify(value) : null
  const [kept] = STORES.map(store => put(store, keyOf(thing), text))
  if (kept || !unsaved) return void lost.delete(thing)
  if (!lost.has(thing)) notify(`The browser cannot keep this ${thing} over a reload, so save it soon.`)
  lost.add(thing)
}

/** @param {string} thing @returns {*} null if nothing was kept */
export function recall(thing) {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(thing)) ?? localStorage.getItem(keyOf(thing)))
  } catch {
    return null
  }
}

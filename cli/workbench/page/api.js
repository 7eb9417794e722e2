// Calling the server's routes (docs/reference/routes.md).
import {button, byId, h} from './dom.js'

/** @typedef {{stage: string, done: number, total: number}} Progress */

/** @param {Response} response @param {(progress: Progress) => void} [onProgress] */
async function readAnswer(response, onProgress) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader()
  let text = ''
  for (let part; !(part = await reader.read()).done;) {
    text += part.value
    for (let end; text.startsWith('{"progress"') && (end = text.indexOf('\n')) >= 0;) {
      onProgress?.(JSON.parse(text.slice(0, end)).progress)
      text = text.slice(end + 1)
    }
  }
  // A job that dies may leave part of a line before its error.
  return JSON.parse(text.slice(text.trimEnd().lastIndexOf('\n') + 1))
}

/**
 * Throws an Error with the server's message, and with the `status` and the whole `answer`.
 * @param {string} route @param {Object} [body]
 * @param {{signal?: AbortSignal, onProgress?: (progress: Progress) => void}} [options]
 */
export async function call(route, body = {}, {signal, onProgress} = {}) {
  const request = {method: 'POST', headers: {'Content-Type': 'application/json'}, body: JSON.stringify(body), signal}
  const unanswered = error => {
    throw signal?.aborted ? error : new Error('The workbench does not answer. Is katachi serve still running?')
  }
  const response = await fetch(`api/${route}`, request).catch(unanswered)
  const answer = await readAnswer(response, onProgress).catch(unanswered)
  if (answer.error) throw Object.assign(new Error(answer.error), {status: response.status, answer})
  return answer
}

/** Work that ends sooner than this shows no progress bar. */
const PATIENCE_MILLISECONDS = 250

/** Long work, one piece at a time: starting another cancels the last. */
export class Task {
  static all = new Set()
  #controller = null

  /** @param {string} label what the progress bar says */
  constructor(label) {
    this.label = label
    Task.all.add(this)
  }

  cancel() {
    this.#controller?.abort()
  }

  /** @param {string} route @param {Object} body @returns {Promise<Object | null>} null if cancelled */
  async run(route, body) {
    this.cancel()
    const controller = (this.#controller = new AbortController())
    const bar = h('progress', {'aria-label': this.label})
    const row = h('div', {}, this.label, bar, button('Cancel', () => controller.abort(), 'quiet'))
    const timer = setTimeout(() => byId('work').append(row), PATIENCE_MILLISECONDS)
    const onProgress = ({done, total}) => total && (bar.value = done / total)
    try {
      const answer = await call(route, body, {signal: controller.signal, onProgress})
      return controller.signal.aborted ? null : answer
    } catch (error) {
      if (controller.signal.aborted) return null
      throw error
    } finally {
      clearTimeout(timer)
      row.remove()
    }
  }
}

/**
 * For a quick route that is asked at every step: while one call is out, only the newest waits.
 * @param {string} route
 * @returns {(body: Object) => Promise<Object | null>} null where a newer call has taken its place
 */
export function latest(route) {
  let newest = null
  let pending = Promise.resolve()
  return async body => {
    newest = body
    const turn = pending.then(() => (newest === body ? call(route, body) : null))
    pending = turn.catch(() => {})
    const answer = await turn
    return newest === body ? answer : null
  }
}

/** @returns {<T>(step: () => Promise<T>) => Promise<T>} runs each step after those before it */
export function queue() {
  let pending = Promise.resolve()
  // Being async, it gives a promise of its own, whose failure is still unhandled and so is shown.
  return async step => {
    const turn = pending.then(step)
    pending = turn.catch(() => {})
    return turn
  }
}

/**
 * A call made while the last is under way shares its result, as the two halves of a double click do.
 * @template T @param {(...values: *) => Promise<T>} work @returns {(...values: *) => Promise<T>}
 */
export function shared(work) {
  let pending = null
  return (...values) => (pending ??= work(...values).finally(() => (pending = null)))
}

// The record on the board, as SGF text and a node of it. The server makes every change.
import {call, latest, queue, Task} from './api.js'
import {keep, recall} from './memory.js'

/**
 * @typedef {Object} Sheet a record with its history and its origin
 * @property {string} sgf
 * @property {number} node
 * @property {Object} tree an answer of record/tree; each node also has its `children` and `depth`
 * @property {{sgf: string, node: number}[]} undo
 * @property {{sgf: string, node: number}[]} redo
 * @property {string} saved the text as it was opened or last saved
 * @property {Object<string, Object>} typed edits from text fields, by field, that the server has not yet made
 * @property {string} [step] what the last change was part of; more of the same is undone with it
 * @property {string} [name] what to call it
 * @property {Origin} [origin]
 * @property {boolean} [isListed] it is a game from the Games panel's list
 * @property {boolean} [numbered] whether its stones show their numbers
 * @property {import('./contest.js').Contest} [contest] while it is being played against the engine
 * @property {Object[]} [mistakes] the costliest first, if this is a review
 * @property {Object} [question] the goal, if this is the reader's proof
 */

/**
 * @typedef {Object} Origin where a game stands in its file
 * @property {string | null} file null if it is not to be saved over
 * @property {string | null} version
 * @property {number} index among the file's games
 * @property {string} before all the file's text up to the game
 * @property {string} after
 */

const MOST_UNDOS = 500
const BAD_REQUEST = 400
const TYPING_MILLISECONDS = 300
const inTurn = queue()
const askPosition = latest('record/position')
const listeners = []
const forerunners = []
let typingTimer

export const game = {
  /** @type {Sheet} */
  sheet: null,
  /** The player's own record, while a proof or a game of the collection is looked at. @type {Sheet | null} */
  home: null,
  /** An answer of record/position, with the `sgf` and `node` that it shows. */
  position: null,
}

/** The fields that name the position in a request. */
export const here = () => ({sgf: game.sheet.sgf, node: game.sheet.node})
/** @param {{sgf: string, node: number}} place */
export const isHere = ({sgf, node}) => node === game.sheet.node && sgf === game.sheet.sgf
export const currentNode = () => game.sheet.tree.nodes[game.sheet.node]
/** Moves tried in a proof are no work to be saved. @param {Sheet | null} sheet */
export const isChanged = sheet =>
  Boolean(sheet) && !sheet.question && (sheet.sgf !== sheet.saved || Object.keys(sheet.typed).length > 0)
/** @param {() => void} listener called whenever the board has a new position */
export const onPosition = listener => listeners.push(listener)
/** @param {() => void} listener called as soon as the next position is asked for */
export const beforePosition = listener => forerunners.push(listener)

/** Work on the position that the board shows. It is cancelled when the board moves on. */
export class PositionTask extends Task {
  #asked = null

  /** @param {string} label */
  constructor(label) {
    super(label)
    beforePosition(() => this.#asked && !this.#isCurrent(this.#asked) && this.cancel())
  }

  /** @param {{sheet: Sheet, sgf: string, node: number}} asked */
  #isCurrent(asked) {
    return asked.sheet === game.sheet && isHere(asked)
  }

  /** @param {string} route @param {Object} [fields] @returns {Promise<Object | null>} null if it came too late */
  async ask(route, fields) {
    const asked = (this.#asked = {...here(), sheet: game.sheet})
    const answer = await this.run(route, {...here(), ...fields})
    return this.#isCurrent(asked) ? answer : null
  }
}

export function keepGame() {
  const sheets = [game.home, game.sheet].filter(Boolean)
  const size = sheets.reduce((sum, {sgf, origin}) => sum + 2 * sgf.length + (origin ? origin.before.length + origin.after.length : 0), 0)
  keep('game', sheets.map(sheet => ({...sheet, tree: null, undo: [], redo: [], step: null})), {size, unsaved: sheets.some(isChanged)})
}

/** @param {number} [node] */
export async function goTo(node = game.sheet.node) {
  const {sheet} = game
  const {nodes} = sheet.tree
  for (let at = node; at > 0; at = nodes[at].parent) nodes[nodes[at].parent].visited = at
  if (node !== sheet.node) sheet.step = null
  sheet.node = node
  keepGame()
  const place = here()
  const asked = askPosition(place).catch(error => {
    if (game.position?.sgf === sheet.sgf) sheet.node = game.position.node
    throw error
  })
  for (const listener of forerunners) listener()
  const position = await asked
  if (!position) return
  game.position = {...position, ...place}
  for (const listener of listeners) listener()
}

/** Forward along the line last visited, or back. @param {number} count */
export function step(count) {
  const {nodes} = game.sheet.tree
  let at = game.sheet.node
  for (; count > 0 && nodes[at].children.length; count--) at = nodes[at].visited ?? nodes[at].children[0]
  for (; count < 0 && at > 0; count++) at = nodes[at].parent
  return at === game.sheet.node ? null : goTo(at)
}

/** To the next or the previous variation of the nearest fork. @param {1 | -1} direction */
export function sidestep(direction) {
  const {nodes} = game.sheet.tree
  let at = game.sheet.node
  while (at > 0 && nodes[nodes[at].parent].children.length < 2) at = nodes[at].parent
  const siblings = at > 0 ? nodes[nodes[at].parent].children : []
  const other = siblings[siblings.indexOf(at) + direction]
  return other ? goTo(other) : null
}

/** @param {string} sgf */
async function readTree(sgf) {
  const tree = await call('record/tree', {sgf})
  tree.nodes.forEach((node, number) => {
    const parent = tree.nodes[node.parent]
    node.children = []
    node.depth = parent ? parent.depth + 1 : 0
    node.moveNumber = node.number ?? (parent?.moveNumber ?? 0) + (node.color ? 1 : 0)
    parent?.children.push(number)
  })
  return tree
}

/** @param {string} sgf @param {Object[] | null} history takes the text that is replaced */
async function replace(sgf, history) {
  if (sgf === game.sheet.sgf) return
  const tree = await readTree(sgf)
  if (history?.push(here()) > MOST_UNDOS) history.shift()
  Object.assign(game.sheet, {sgf, tree})
}

/** @param {{sgf: string, node: number}} record @param {{final?: boolean}} [options] a final change cannot be undone */
async function accept({sgf, node}, {final = false} = {}) {
  const {sheet} = game
  const isNew = sgf !== sheet.sgf
  await replace(sgf, sheet.undo)
  if (isNew) Object.assign(sheet, {redo: [], step: null}, final && {undo: []})
  await goTo(node)
}

/** What is typed stays in `typed` until the server has answered, so none is lost while the server is away. */
async function writeTyped() {
  const {sheet} = game
  for (const [step, fields] of Object.entries(sheet?.typed ?? {})) {
    const forget = () => sheet.typed[step] === fields && delete sheet.typed[step]
    const {sgf} = await call('record/edit', {sgf: sheet.sgf, ...fields}).catch(error => {
      if (error.status === BAD_REQUEST) forget()
      throw error
    })
    await replace(sgf, sheet.step === step ? null : sheet.undo)
    forget()
    if (fields.action === 'comment' && game.position?.node === fields.node) game.position.comment = fields.text
    Object.assign(sheet, {redo: [], step})
    await goTo()
  }
}

/** @typedef {(action: string, fields?: Object, options?: {final?: boolean}) => Promise<void>} Apply */

/** @type {Apply} */
const apply = async (action, fields, options) => accept(await call('record/edit', {...here(), action, ...fields}), options)

/** Runs a step when all that was asked for before it is done. @template T @param {(apply: Apply) => T} step @returns {Promise<T>} */
export const inOrder = step =>
  inTurn(async () => {
    await writeTyped()
    return step(apply)
  })

/** Resolves when the edits asked for so far are made, and fails if something typed cannot be written in. */
export const settled = () => inOrder(() => {})

/** An edit from a text field. All that is typed there in a row is one step. @param {string} field @param {Object} fields of record/edit */
export function typeEdit(field, fields) {
  game.sheet.typed[field] = fields
  keepGame()
  clearTimeout(typingTimer)
  typingTimer = setTimeout(settled, TYPING_MILLISECONDS)
}

/** Takes a changed record from the server. @param {{sgf: string, node: number}} record */
export const adopt = record => inOrder(() => accept(record))

/** @param {string} action @param {Object} [fields] */
export const edit = (action, fields) => inOrder(() => apply(action, fields))

/** @param {'undo' | 'redo'} from @param {'undo' | 'redo'} to */
const travel = (from, to) =>
  inOrder(async () => {
    const {sheet} = game
    const reached = sheet[from].at(-1)
    if (!reached) return
    await replace(reached.sgf, sheet[to])
    sheet[from].pop()
    sheet.step = null
    await goTo(reached.node)
  })

export const undo = () => travel('undo', 'redo')
export const redo = () => travel('redo', 'undo')

/** @param {{sgf: string, node: number} & Partial<Sheet>} record @returns {Promise<Sheet>} */
async function sheetOf(record) {
  const tree = await readTree(record.sgf)
  return {undo: [], redo: [], typed: {}, saved: record.sgf, ...record, tree, node: Math.min(record.node, tree.nodes.length - 1)}
}

/**
 * Puts a record on the board. A visit keeps the player's own to come back to.
 * @param {{sgf: string, node: number} & Partial<Sheet>} record
 * @param {{visit?: boolean, provided?: () => boolean}} [options] `provided` has the last word
 */
export const show = (record, {visit = false, provided = () => true} = {}) =>
  inOrder(async () => {
    const sheet = await sheetOf(record)
    if (!provided()) return
    game.home = visit ? (game.home ?? game.sheet) : null
    game.sheet = sheet
    await goTo()
  })

export const goHome = () =>
  inOrder(async () => {
    if (!game.home) return
    Object.assign(game, {sheet: game.home, home: null})
    await goTo()
  })

/** Puts back what was on the board before a reload. @returns {Promise<boolean>} whether there was anything */
export async function restoreGame() {
  const sheets = await Promise.all((recall('game') ?? []).map(sheetOf))
    .catch(error => (error.status === BAD_REQUEST ? [] : Promise.reject(error)))
  if (!sheets.length) return false
  Object.assign(game, {sheet: sheets.pop(), home: sheets.pop() ?? null})
  await goTo()
  await settled()
  return true
}

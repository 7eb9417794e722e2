// The record on the board, as SGF text and a node of it. The server makes every change.
import {call, latest, queue} from './api.js'

/**
 * @typedef {Object} Sheet a record with its history and its origin
 * @property {string} sgf
 * @property {number} node
 * @property {Object} tree an answer of record/tree; each node also has its `children` and `depth`
 * @property {{sgf: string, node: number}[]} undo
 * @property {{sgf: string, node: number}[]} redo
 * @property {string} saved the text as it was opened or last saved
 * @property {string} [name] what to call it
 * @property {{file: string, version: string, games: string[], index: number}} [origin]
 * @property {Object} [question] the goal, if this is the reader's proof
 */

const MOST_UNDOS = 500
const inTurn = queue()
const askPosition = latest('record/position')
const listeners = []
const forerunners = []

export const game = {
  /** @type {Sheet} */
  sheet: null,
  /** The player's own record, while a proof or a game of the collection is looked at. @type {Sheet | null} */
  home: null,
  /** An answer of record/position. */
  position: null,
}

/** The fields that name the position in a request. */
export const here = () => ({sgf: game.sheet.sgf, node: game.sheet.node})
/** @param {{sgf: string, node: number}} place */
export const isHere = ({sgf, node}) => node === game.sheet.node && sgf === game.sheet.sgf
export const currentNode = () => game.sheet.tree.nodes[game.sheet.node]
export const isChanged = (sheet = game.home ?? game.sheet) => Boolean(sheet) && sheet.sgf !== sheet.saved
/** @param {() => void} listener called whenever the board has a new position */
export const onPosition = listener => listeners.push(listener)
/** @param {() => void} listener called as soon as the next position is asked for */
export const beforePosition = listener => forerunners.push(listener)

/** @param {number} [node] */
export async function goTo(node = game.sheet.node) {
  const {nodes} = game.sheet.tree
  for (let at = node; at > 0; at = nodes[at].parent) nodes[nodes[at].parent].visited = at
  game.sheet.node = node
  const asked = askPosition(here())
  for (const listener of forerunners) listener()
  const position = await asked
  if (!position) return
  game.position = position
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
    node.moveNumber = (parent?.moveNumber ?? 0) + (node.color ? 1 : 0)
    parent?.children.push(number)
  })
  return tree
}

/** @param {{sgf: string, node: number}} record @param {Object[]} [history] takes the text that is replaced */
async function change({sgf, node}, history) {
  if (sgf !== game.sheet.sgf) {
    const tree = await readTree(sgf)
    if (history.push(here()) > MOST_UNDOS) history.shift()
    Object.assign(game.sheet, {sgf, tree})
  }
  await goTo(node)
}

/** @param {{sgf: string, node: number}} record */
function accept(record) {
  if (record.sgf !== game.sheet.sgf) game.sheet.redo = []
  return change(record, game.sheet.undo)
}

/** Takes a changed record from the server. @param {{sgf: string, node: number}} record */
export const adopt = record => inTurn(() => accept(record))

/** @param {string} action @param {Object} [fields] */
export const edit = (action, fields) => inTurn(async () => accept(await call('record/edit', {...here(), action, ...fields})))

export const undo = () => inTurn(() => game.sheet.undo.length && change(game.sheet.undo.pop(), game.sheet.redo))
export const redo = () => inTurn(() => game.sheet.redo.length && change(game.sheet.redo.pop(), game.sheet.undo))

/** Resolves when the edits asked for so far are made. */
export const settled = () => inTurn(async () => {})

/**
 * Puts a record on the board. A visit keeps the player's own to come back to.
 * @param {{sgf: string, node: number} & Partial<Sheet>} record @param {{visit?: boolean}} [options]
 */
export const show = (record, {visit = false} = {}) =>
  inTurn(async () => {
    const sheet = {undo: [], redo: [], saved: record.sgf, ...record, tree: await readTree(record.sgf)}
    game.home = visit ? (game.home ?? game.sheet) : null
    game.sheet = sheet
    await goTo()
  })

export const goHome = () =>
  inTurn(async () => {
    if (!game.home) return
    Object.assign(game, {sheet: game.home, home: null})
    await goTo()
  })

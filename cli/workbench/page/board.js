// The board: it draws what it is given, and reports clicks and rectangles. It knows no rules.
import {byId, colorName, fill, svg} from './dom.js'
import * as shapes from './shapes.js'

/** @typedef {import('./shapes.js').Place} Place */

const COLUMNS = 'ABCDEFGHJKLMNOPQRSTUVWXYZ'
const MARGIN = 1.15
/** From the bottom up. */
const LAYERS = ['grid', 'influence', 'glow', 'stones', 'territory', 'groups', 'panel', 'predicted', 'preview', 'selection', 'pointer']

const element = byId('board')
const layers = Object.fromEntries(LAYERS.map(name => [name, svg('g', {class: `layer-${name}`})]))
fill(element, Object.values(layers)).classList.add('board')

let size = {width: 0, height: 0}
let stones = new Map()
let pressed = null // where the pointer went down
let cursor = null // the keyboard's point, while it is choosing one
let anchor = null // where the keyboard's rectangle began

export const board = {
  /** @type {(point: string) => void} */
  onClick: () => {},
  /** @type {() => void} */
  onSelect: () => {},
  /** The colour of the stone that a click would place, if any. @type {() => string | null} */
  ghost: () => null,
  /** @type {{from: string, to: string} | null} */
  selection: null,
}

/** @param {string} point such as "Q16" @returns {Place} */
export const place = point => ({x: COLUMNS.indexOf(point[0]), y: size.height - Number(point.slice(1))})
/** @param {Place} at */
const pointAt = ({x, y}) => `${COLUMNS[x]}${size.height - y}`
/** @param {string | null} point */
export const isPoint = point => Boolean(point) && point !== 'pass'
/** @param {string} point @returns {'B' | 'W' | undefined} */
export const stoneAt = point => stones.get(point)

/** @param {string} layer @param {...import('./dom.js').Child} content */
export const draw = (layer, ...content) => fill(layers[layer], content)

/** @param {{width: number, height: number, star_points: string[]}} tree */
export function drawGrid({width, height, star_points}) {
  if (width === size.width && height === size.height) return
  size = {width, height}
  cursor = null
  select(null)
  const box = {x: -MARGIN, y: -MARGIN, width: width - 1 + 2 * MARGIN, height: height - 1 + 2 * MARGIN}
  element.setAttribute('viewBox', Object.values(box).join(' '))
  draw('grid',
    svg('rect', {...box, class: 'wood', rx: box.width / 70}),
    shapes.grid(width, height, shapes.EDGES.all),
    star_points.map(point => shapes.disc(place(point), 0.095, 'star')),
    Array.from({length: width}, (_, x) => shapes.text({x, y: height - 0.22}, COLUMNS[x], 'coordinate')),
    Array.from({length: height}, (_, y) => shapes.text({x: -0.79, y}, height - y, 'coordinate')))
}

/** @param {Object} position an answer of record/position @param {Object<string, number>} numbers to write on stones */
export function drawPosition({black, white, marks, labels: written, arrows, lines, last_move: last, ...rest}, numbers) {
  stones = new Map([...black.map(point => [point, 'B']), ...white.map(point => [point, 'W'])])
  const labels = {...Object.fromEntries(Object.entries(numbers).filter(([point]) => stones.has(point) && !marks[point])), ...written}
  const plain = isPoint(last) && stones.has(last) && !marks[last] && !labels[last]
  draw('stones',
    [...stones].map(([point, color]) => shapes.stone(place(point), color)),
    plain && shapes.disc(place(last), 0.13, `owner ${stoneAt(last) === 'B' ? 'W' : 'B'}`),
    arrows.map(ends => shapes.stroke(...ends.map(place), true)), lines.map(ends => shapes.stroke(...ends.map(place), false)),
    Object.entries(marks).map(([point, mark]) => shapes.sign(place(point), mark, stoneAt(point))),
    Object.entries(labels).map(([point, words]) => shapes.label(place(point), words, stoneAt(point))),
    rest.black_territory.map(point => shapes.square(place(point), 0.32, 'owner B')),
    rest.white_territory.map(point => shapes.square(place(point), 0.32, 'owner W')))
  draw('pointer', cursor && shapes.ring(cursor))
}

/** Moves as numbered stones. Those that fall on a stone are left out. @param {{color: string, move: string}[]} line */
export function numbered(line) {
  return line.map(({color, move}, i) =>
    isPoint(move) && !stones.has(move) && line.findIndex(other => other.move === move) === i &&
    [shapes.stone(place(move), color), shapes.label(place(move), i + 1, color)])
}

/** @param {string[]} moves @param {string} first who plays the first; then they take turns */
export const alternating = (moves, first) =>
  moves.map((move, i) => ({move, color: (i % 2 === 0) === (first === 'B') ? 'B' : 'W'}))

/** Tints the board beneath these points. @param {string[]} [points] */
export const glow = points => draw('glow', points?.map(point => shapes.square(place(point), 1, 'glow')))

/**
 * Lights points up, in place of what the panel has drawn. With nothing, ends that.
 * @param {string[]} [points] @param {...import('./dom.js').Child} content drawn above the stones
 */
export function preview(points, ...content) {
  element.classList.toggle('previewing', Boolean(points))
  glow(points)
  draw('preview', points?.map(point => stones.has(point) && shapes.ring(place(point))), content)
}

/** Attributes for an element that shows something while it is hovered or focused. @param {() => void} show */
export const previewing = show =>
  ({onpointerenter: show, onfocus: show, onpointerleave: () => preview(), onblur: () => preview()})

/** @param {Place | null} from @param {Place} [to] */
export function select(from, to) {
  board.selection = from && {from: pointAt(from), to: pointAt(to)}
  draw('selection', from && shapes.frame(from, to))
  board.onSelect()
}

/** @param {PointerEvent} event */
function pointerPlace(event) {
  const exact = shapes.placeUnder(element, event)
  const at = shapes.within(exact, size)
  return {at, inside: at.x === exact.x && at.y === exact.y}
}

element.addEventListener('pointerdown', event => {
  const {at, inside} = pointerPlace(event)
  if (event.button !== 0) return
  pressed = inside ? {at, dragged: false} : null
  if (inside) element.setPointerCapture(event.pointerId)
  else select(null)
})

element.addEventListener('pointermove', event => {
  const {at, inside} = pointerPlace(event)
  if (pressed && (pressed.dragged ||= pointAt(at) !== pointAt(pressed.at))) select(pressed.at, at)
  const color = inside && !pressed && !board.selection && !stones.has(pointAt(at)) && board.ghost()
  draw('pointer', color && shapes.stone(at, color, 'ghost'))
})

element.addEventListener('pointerup', () => {
  if (pressed && !pressed.dragged) {
    if (board.selection) select(null)
    else board.onClick(pointAt(pressed.at))
  }
  pressed = null
})

element.addEventListener('pointercancel', () => (pressed = null))
element.addEventListener('pointerleave', () => draw('pointer'))
element.addEventListener('blur', () => moveCursor(null))

/** @param {Place | null} at */
function moveCursor(at) {
  cursor = at
  draw('pointer', at && shapes.ring(at))
  const color = at && stoneAt(pointAt(at))
  fill(byId('cursor'), at && `${pointAt(at)}, ${color ? colorName(color) : 'empty'}`)
}

element.addEventListener('keydown', event => {
  const next = cursor && shapes.afterArrow(cursor, event.key)
  if (next) {
    anchor = event.shiftKey ? (anchor ?? cursor) : null
    moveCursor(shapes.within(next, size))
    select(anchor, cursor)
  } else if (event.key === 'Enter' || event.key === ' ') {
    if (cursor) board.onClick(pointAt(cursor))
    else moveCursor({x: size.width >> 1, y: size.height >> 1})
  } else {
    if (event.key === 'Escape') moveCursor((anchor = null))
    return
  }
  event.preventDefault()
  event.stopPropagation()
})

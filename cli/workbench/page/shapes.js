// What is drawn on a board or in a pattern's picture, in units of the gap between two lines.
import {svg} from './dom.js'

/** @typedef {{x: number, y: number}} Place */

const SIGNS = {
  CR: 'm-.24 0a.24 .24 0 1 0 .48 0a.24 .24 0 1 0-.48 0',
  SQ: 'm-.21-.21h.42v.42h-.42z',
  TR: 'm0-.29 .26 .45h-.52z',
  MA: 'm-.2-.2 .4 .4m0-.4-.4 .4',
}

/** @param {Place} at @param {number} r @param {string} kind classes */
export const disc = ({x, y}, r, kind) => svg('circle', {cx: x, cy: y, r, class: kind})

/** @param {Place} at @param {string} color @param {string} [kind] */
export const stone = (at, color, kind = '') => disc(at, 0.475, `stone ${color} ${kind}`)

/** @param {Place} at @param {string} [tone] good, bad, warn or muted */
export const ring = (at, tone = '') => disc(at, 0.49, `ring ${tone}`)

/** @param {Place} at @param {number} side @param {string} kind @param {number} [opacity] */
export const square = ({x, y}, side, kind, opacity) =>
  svg('rect', {x: x - side / 2, y: y - side / 2, width: side, height: side, class: kind, opacity})

/** @param {Place} at @param {string | number} words @param {string} [kind] */
export const text = ({x, y}, words, kind) => svg('text', {x, y, dy: '.35em', class: kind}, `${words}`)

/** Writing on a stone of this colour, or on an empty point. @param {Place} at @param {string | number} words @param {string} [color] */
export function label(at, words, color) {
  const {length} = [...`${words}`]
  const kind = `on-${color} ${length > 3 ? 'long' : length > 2 ? 'small' : ''}`
  return [!color && disc(at, 0.36, 'blank'), text(at, words, kind)]
}

/** @param {Place} from @param {Place} to @param {boolean} pointed whether it is an arrow */
export function stroke(from, to, pointed) {
  const angle = Math.atan2(from.y - to.y, from.x - to.x)
  const barb = turn => `M${to.x} ${to.y}l${0.42 * Math.cos(angle + turn)} ${0.42 * Math.sin(angle + turn)}`
  return svg('path', {class: pointed ? 'stroke arrow' : 'stroke', d: `M${from.x} ${from.y}L${to.x} ${to.y}${pointed ? barb(0.45) + barb(-0.45) : ''}`})
}

/** @param {Place} at @param {keyof SIGNS} mark @param {string} [color] of the stone beneath */
export const sign = ({x, y}, mark, color) => svg('path', {d: `M${x} ${y}${SIGNS[mark]}`, class: `sign on-${color}`})

/** A coloured disc with a letter or a figure. @param {Place} at @param {string} words @param {string} [tone] */
export const badge = (at, words, tone = '') =>
  svg('g', {class: `badge ${tone} ${words.length > 1 ? 'small' : ''}`}, disc(at, words ? 0.37 : 0.16), text(at, words))

/** The rectangle with these two corners. @param {Place} a @param {Place} b */
export const frame = (a, b) =>
  svg('rect', {
    class: 'frame', rx: 0.15, x: Math.min(a.x, b.x) - 0.5, y: Math.min(a.y, b.y) - 0.5,
    width: Math.abs(a.x - b.x) + 1, height: Math.abs(a.y - b.y) + 1,
  })

export const EDGES = {top: 1, left: 2, right: 4, bottom: 8, all: 15}

/** Lines run on a little where no edge is drawn. @param {number} width @param {number} height @param {number} edges */
export function grid(width, height, edges) {
  const stub = edge => (edges & edge ? 0 : 0.5)
  const [top, left] = [-stub(EDGES.top), -stub(EDGES.left)]
  const [right, bottom] = [width - 1 + stub(EDGES.right), height - 1 + stub(EDGES.bottom)]
  const columns = Array.from({length: width}, (_, x) => `M${x} ${top}V${bottom}`)
  const rows = Array.from({length: height}, (_, y) => `M${left} ${y}H${right}`)
  const rim = [rows[0], columns[0], columns.at(-1), rows.at(-1)].filter((_, i) => edges & (1 << i))
  return [
    svg('path', {class: 'lines', d: [...columns, ...rows].join('')}),
    svg('path', {class: 'lines edge', d: rim.join('')}),
  ]
}

/** The point nearest to the pointer. @param {SVGSVGElement} element @param {PointerEvent} event @returns {Place} */
export function placeUnder(element, event) {
  const {x, y} = new DOMPoint(event.clientX, event.clientY).matrixTransform(element.getScreenCTM().inverse())
  return {x: Math.round(x), y: Math.round(y)}
}

/** @param {Place} at @param {{width: number, height: number}} size @returns {Place} */
export const within = ({x, y}, {width, height}) =>
  ({x: Math.max(0, Math.min(width - 1, x)), y: Math.max(0, Math.min(height - 1, y))})

/** Where an arrow key leads, or null for another key. @param {Place} at @param {string} key @returns {Place | null} */
export function afterArrow({x, y}, key) {
  const step = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]}[key]
  return step ? {x: x + step[0], y: y + step[1]} : null
}

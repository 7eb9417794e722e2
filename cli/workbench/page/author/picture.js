// A pattern's diagram, whose cells can be clicked or typed on.
import {fill, svg} from '../dom.js'
import * as shapes from '../shapes.js'

/** The bits of what a cell accepts. */
const [EMPTY, OWN, OTHER, OFF] = [1, 2, 4, 8]
const MARKS = {circle: 'CR', square: 'SQ', triangle: 'TR', cross: 'MA'}
const CELL_PIXELS = 34

/** Each is a sign of the language, and the key that applies it. */
export const TOOLS = {
  '?': 'Anything', '*': 'The move', a: 'Label',
  X: 'Own', O: 'Other', '.': 'Empty',
  x: 'X or empty', o: 'O or empty', '~': 'Or the edge',
}

/** @param {import('../shapes.js').Place} at @param {[number, string]} cell what it accepts, and its label */
function drawCell(at, [accepts, name]) {
  if (name === '*') return [shapes.stone(at, 'B', 'ghost'), shapes.ring(at, 'bad'), shapes.label({...at, y: at.y + 0.1}, '*', 'B')]
  const color = {[OWN]: 'B', [OTHER]: 'W'}[accepts & (OWN | OTHER)]
  const anything = accepts & OWN && accepts & OTHER
  return [
    anything && [shapes.square(at, 1, 'anything'), !name && shapes.text(at, accepts & OFF ? '~' : '?', 'coordinate')],
    color && shapes.disc(at, accepts & EMPTY ? 0.28 : 0.45, `stone ${color} ${accepts & OFF ? 'hanging' : ''}`),
    name && (MARKS[name] ? shapes.sign(at, MARKS[name], color) : shapes.label(at, name, color)),
  ]
}

/**
 * @param {(at: import('../shapes.js').Place, tool?: string) => *} change
 * @returns {{element: SVGSVGElement, show: (diagram: Object) => void}}
 */
export function picture(change) {
  let diagram = null
  let cursor = null
  const element = svg('svg', {
    class: 'board picture', tabindex: 0, role: 'application',
    'aria-label': 'The diagram. Move with the arrow keys, and type a sign to change a cell.',
    onclick: event => change(shapes.within(shapes.placeUnder(element, event), diagram)),
    onblur: () => moveCursor(null),
    onkeydown(event) {
      const at = cursor ?? {x: 0, y: 0}
      const next = shapes.afterArrow(at, event.key)
      if (event.ctrlKey || event.metaKey || !(next || TOOLS[event.key] || event.key === 'Enter')) return
      event.preventDefault()
      event.stopPropagation()
      moveCursor(shapes.within(next ?? at, diagram))
      if (!next) return change(cursor, TOOLS[event.key] && event.key)
    },
  })
  const pointer = svg('g')

  function moveCursor(at) {
    cursor = at
    fill(pointer, at && shapes.frame(at, at))
  }

  function show(fresh) {
    const {width, height, edges, cells} = (diagram = fresh)
    const box = {x: -0.7, y: -0.7, width: width + 0.4, height: height + 0.4}
    element.setAttribute('viewBox', Object.values(box).join(' '))
    element.setAttribute('width', box.width * CELL_PIXELS)
    fill(element, svg('rect', {...box, class: 'wood', rx: 0.25}), shapes.grid(width, height, edges),
      cells.map((cell, i) => drawCell({x: i % width, y: Math.floor(i / width)}, cell)), pointer)
  }
  return {element, show}
}

// The variation tree beneath the board. Only the part around the current node is drawn.
import {byId, fill, svg} from './dom.js'
import {currentNode, game, goTo} from './game.js'

const GAP = 26
const ROWS_EACH_WAY = 40
const strip = byId('tree')

/** Gives each line the first row below its parent's that is free where it runs. @param {Object[]} nodes */
function layOut(nodes) {
  const taken = [] // by depth: the lowest row in use
  nodes.forEach((node, number) => {
    if (node.row !== undefined) return
    const line = []
    for (let at = number; at !== undefined; at = nodes[at].children[0]) line.push(nodes[at])
    const floor = nodes[node.parent]?.row ?? -1
    const row = 1 + line.reduce((lowest, each) => Math.max(lowest, taken[each.depth] ?? -1), floor)
    for (const each of line) each.row = taken[each.depth] = row
    if (number) taken[node.depth - 1] = Math.max(taken[node.depth - 1], row - 1)
  })
}

export function drawTree() {
  const {nodes} = game.sheet.tree
  if (nodes[0].row === undefined) layOut(nodes)
  const current = currentNode()
  const columns = Math.floor(strip.clientWidth / GAP)
  const deepest = nodes.reduce((most, node) => Math.max(most, node.depth), 0)
  const left = Math.max(0, Math.min(current.depth - (columns >> 1), deepest + 1 - columns))
  const top = Math.max(0, current.row - ROWS_EACH_WAY)
  const x = node => (node.depth - left) * GAP + GAP / 2 + 4
  const y = node => (node.row - top) * GAP + GAP / 2 + 6
  const [links, drawn] = [[], []]
  let height = 0
  nodes.forEach((node, number) => {
    if (node.depth < left || node.depth > left + columns || node.row < top || node.row > current.row + ROWS_EACH_WAY) return
    const parent = nodes[node.parent]
    if (parent) links.push(`M${x(parent)} ${y(parent)}V${Math.max(y(parent), y(node) - GAP)}L${x(node)} ${y(node)}`)
    height = Math.max(height, y(node) + GAP / 2 + 4)
    drawn.push(svg('g', {class: node.color ?? '', transform: `translate(${x(node)} ${y(node)})`, onclick: () => goTo(number)},
      svg('circle', {r: node.color ? 9.5 : 6}),
      node.color && svg('text', {}, `${node.moveNumber}`),
      node.bad && svg('circle', {class: 'mistake', r: 10.5}),
      node.commented && !node.bad && svg('circle', {class: 'commented', cx: 8, cy: -8, r: 3})))
  })
  const picture = strip.firstElementChild
  picture.setAttribute('width', '100%')
  picture.setAttribute('height', height)
  fill(picture, svg('path', {d: links.join('')}), drawn, svg('circle', {class: 'here', cx: x(current), cy: y(current), r: 11.5}))
  strip.scrollTop = y(current) + GAP / 2 + 4 - strip.clientHeight
}

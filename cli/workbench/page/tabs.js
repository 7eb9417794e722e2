// The panels beside the board. Only the one that is open follows the position.
import {board, draw, preview} from './board.js'
import {colorToPlace, playMove} from './contest.js'
import {byId, fill, h} from './dom.js'
import {game} from './game.js'
import {keep} from './memory.js'

/**
 * @typedef {Object} Panel
 * @property {string} name
 * @property {import('./dom.js').Child} content
 * @property {() => *} [follow] called when it opens, and when the position or the library changes
 * @property {() => *} [leave]
 * @property {(point: string) => *} [click] on the board; without it, a click plays
 * @property {() => string | null} [ghost] the colour of the stone that `click` would place
 */

/** @type {Panel[]} */
const panels = []
/** @type {Panel} */
let open

const listeners = []

/** @param {() => void} listener called when a panel is opened */
export const onPanel = listener => listeners.push(listener)

const idOf = panel => panel.name.toLowerCase()
/** @param {Panel} panel */
export const isOpen = panel => panel === open

export function followPanel() {
  draw('panel')
  preview()
  return game.position && open.follow?.()
}

/** @param {Panel | number} which a panel, or its place in the row */
export function openPanel(which) {
  open?.leave?.()
  open = panels[which] ?? which
  for (const panel of panels) {
    const tab = byId(`tab-${idOf(panel)}`)
    tab.setAttribute('aria-selected', panel === open)
    tab.tabIndex = panel === open ? 0 : -1
    byId(`panel-${idOf(panel)}`).hidden = panel !== open
  }
  byId('panels').scrollTop = 0
  if (game.position) keep('panel', panels.indexOf(open))
  for (const listener of listeners) listener()
  return followPanel()
}

/** Arrow keys move along the tabs only for one who came by the keyboard. @param {KeyboardEvent} event */
function moveAlong(event) {
  const step = {ArrowLeft: -1, ArrowRight: 1}[event.key]
  if (!step) return
  event.stopPropagation()
  openPanel((panels.indexOf(open) + step + panels.length) % panels.length)
  byId(`tab-${idOf(open)}`).focus()
}

/** @param {Panel[]} all */
export function setUpPanels(all) {
  panels.push(...all)
  fill(byId('tabs'), all.map(panel =>
    h('button', {
      id: `tab-${idOf(panel)}`, role: 'tab', 'aria-controls': `panel-${idOf(panel)}`, onkeydown: moveAlong,
      onclick: event => {
        if (event.detail) event.currentTarget.blur()
        return openPanel(panel)
      },
    }, panel.name)))
  fill(byId('panels'), all.map(panel =>
    h('div.panel', {id: `panel-${idOf(panel)}`, role: 'tabpanel', 'aria-labelledby': `tab-${idOf(panel)}`}, panel.content)))
  board.onClick = point => (open.click ? open.click(point) : playMove(point))
  board.ghost = () => (open.click ? open.ghost?.() : colorToPlace())
  openPanel(0)
}

// Building the page. Text always goes in as text, never as markup.

/** @typedef {Node | string | number | false | null | undefined | Child[]} Child */

/** @param {string} id @returns {HTMLElement} */
export const byId = id => document.getElementById(id)

/** Replaces what an element holds. @param {Element} element @param {...Child} children */
export function fill(element, ...children) {
  const fragment = new DocumentFragment()
  for (const child of children.flat(Infinity)) if (child) fragment.append(child)
  element.replaceChildren(fragment)
  return element
}

/** @param {Element} element @param {Object<string, *>} attributes @param {Child[]} children */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice('on'.length), value)
    else if (name === 'style') Object.assign(element.style, value)
    else if (value !== undefined && value !== false) element.setAttribute(name, value)
  }
  return children.length ? fill(element, children) : element
}

/**
 * An HTML element: `h('p.faint', {onclick}, 'text')`.
 * @param {string} selector @param {Object<string, *>} [attributes] @param {...Child} children
 * @returns {HTMLElement}
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split('.')
  return build(document.createElement(tag), {class: classes.join(' ') || undefined, ...attributes}, children)
}

/** The same for SVG. @param {string} tag @param {Object<string, *>} [attributes] @param {...Child} children */
export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children)

/** @param {Child} label @param {() => *} onclick @param {string} [kind] a class */
export const button = (label, onclick, kind) => h('button', {type: 'button', class: kind, onclick}, label)

/** For what must not happen twice on a double click. @param {() => *} act @returns {(event: MouseEvent) => *} */
export const singly = act => event => event.detail < 2 && act()

/** A control with its name before it. @param {string} name @param {HTMLElement} control */
export const field = (name, control) => h('label.field', {}, h('span.faint', {}, name), control)

/** @param {string} text */
export const hint = text => h('p.faint', {}, text)

/** @param {'B' | 'W'} color */
export const colorName = color => (color === 'B' ? 'Black' : 'White')

/** @param {'B' | 'W'} color @returns {'B' | 'W'} */
export const opponent = color => (color === 'B' ? 'W' : 'B')

/** @param {'B' | 'W'} color */
export const dot = color => h(`span.dot.${color}`)

/** "1,204 games". @param {number} count @param {string} thing @param {string} [things] */
export const counted = (count, thing, things = `${thing}s`) =>
  `${count.toLocaleString('en')} ${count === 1 ? thing : things}`

/** @param {number} share from 0 to 1 */
export const percent = share => `${(100 * share).toFixed(share > 0 && share < 0.01 ? 1 : 0)}%`

/** A diagram that the server drew. @param {string} drawing the text of an svg element */
export const figure = drawing =>
  h('span.figure', {}, new DOMParser().parseFromString(drawing, 'image/svg+xml').documentElement)

/** Terms and their values; those without one are left out. @param {[string, Child][]} pairs */
export const definitions = pairs =>
  h('dl', {}, pairs.map(([term, value]) => value && [h('dt', {}, term), h('dd', {}, value)]))

/**
 * Gives a select its options, and keeps its choice if that is still among them.
 * @param {HTMLSelectElement} select @param {[string | number, string][]} options values and labels
 */
export function setOptions(select, options, chosen = select.value) {
  fill(select, options.map(([value, label]) => h('option', {value, selected: `${value}` === `${chosen}`}, label)))
  return select
}

/** @param {string} label @param {[string | number, string][]} options @param {() => *} [onchange] */
export const menu = (label, options, onchange) => setOptions(h('select', {'aria-label': label, onchange}), options, options[0]?.[0])

/**
 * Buttons of which one is pressed.
 * @param {string} selector @param {[string, Child][]} options @param {(value: string) => *} [onchange]
 * @returns {{element: HTMLElement, value: string}}
 */
export function choice(selector, options, onchange) {
  const chosen = {element: h(selector, {role: 'group'}), value: options[0][0]}
  const show = () => buttons.forEach((each, i) => each.setAttribute('aria-pressed', options[i][0] === chosen.value))
  const buttons = options.map(([value, label]) =>
    button(label, () => {
      chosen.value = value
      show()
      onchange?.(value)
    }))
  fill(chosen.element, buttons)
  show()
  return chosen
}

const NOTICE_MILLISECONDS = 5000
let noticeTimer

/** Shows a message for a while. @param {string} text */
export function notify(text) {
  fill(byId('notice'), text).hidden = false
  clearTimeout(noticeTimer)
  noticeTimer = setTimeout(() => (byId('notice').hidden = true), NOTICE_MILLISECONDS)
}

/**
 * A dialog. A button in `content` with a value closes it too.
 * @param {string} title @param {Child} content @param {string[]} answers the usual one first
 * @returns {Promise<string>} the answer, or '' if it was dismissed
 */
export function ask(title, content, answers) {
  const dialog = h('dialog', {'aria-label': title},
    h('form', {method: 'dialog'}, h('h2', {}, title), content,
      h('footer', {},
        answers.map((value, i) => h(i ? 'button' : 'button.primary', {value}, value)),
        h('button', {value: '', formnovalidate: true}, answers.length ? 'Cancel' : 'Close'))))
  document.body.append(dialog)
  dialog.showModal()
  return new Promise(resolve =>
    dialog.addEventListener('close', () => {
      dialog.remove()
      resolve(dialog.returnValue)
    }))
}

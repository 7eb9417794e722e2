// A text field for source, with line numbers and with errors marked at their lines.
import {fill, h} from '../dom.js'

const LINE_PIXELS = 18

export class Editor {
  #numbers = h('pre')
  #flags = h('div')
  #behind = h('div.behind', {'aria-hidden': 'true'}, this.#flags, this.#numbers)
  #field = h('textarea', {'aria-label': 'Source', spellcheck: 'false', autocapitalize: 'off', wrap: 'off'})
  #lineCount = 0
  element = h('div.editor', {}, this.#behind, this.#field)

  /** @param {() => void} onType @param {() => void} onMove of the caret */
  constructor(onType, onMove) {
    this.#field.addEventListener('input', () => {
      this.#number()
      onType()
    })
    this.#field.addEventListener('scroll', () => (this.#behind.style.translate = `0 ${-this.#field.scrollTop}px`))
    this.#field.addEventListener('keyup', onMove)
    this.#field.addEventListener('click', onMove)
  }

  #number() {
    const count = this.text.split('\n').length
    if (count !== this.#lineCount) fill(this.#numbers, Array.from({length: count}, (_, i) => i + 1).join('\n'))
    this.#lineCount = count
  }

  /** @returns {string} */
  get text() {
    return this.#field.value
  }

  set text(text) {
    const {scrollTop} = this.#field
    this.#field.value = text
    this.#field.scrollTop = scrollTop
    this.#number()
  }

  /** The caret's line, from 1. @returns {number} */
  get line() {
    return this.text.slice(0, this.#field.selectionStart).split('\n').length
  }

  /** @param {number} line @param {{column?: number, scroll?: boolean, focus?: boolean}} [options] */
  goTo(line, {column = 1, scroll = true, focus = false} = {}) {
    const at = this.text.split('\n', line - 1).reduce((sum, each) => sum + each.length + 1, column - 1)
    this.#field.setSelectionRange(at, at)
    if (focus) this.#field.focus()
    if (scroll) this.#field.scrollTop = (line - 1) * LINE_PIXELS - (focus ? 3 * LINE_PIXELS : 0)
  }

  /** @param {{line: number, tone: string}[]} flags */
  flag(flags) {
    fill(this.#flags, flags.map(({line, tone}) =>
      h(`div.flag.${tone}`, {'data-line': line, style: {top: `${(line - 1) * LINE_PIXELS}px`}})))
  }
}

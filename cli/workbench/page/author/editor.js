// A text field for source, with line numbers, errors marked at their lines, and one history for
// what is typed and what is changed from outside.
import {fill, h} from '../dom.js'

const LINE_PIXELS = 18
const MOST_UNDOS = 500
/** Typing with no longer pause than this is undone as one. */
const BURST_MILLISECONDS = 1000

/** @typedef {{text: string, caret: number}} Snapshot */

export class Editor {
  #numbers = h('pre')
  #flags = h('div')
  #behind = h('div.behind', {'aria-hidden': 'true'}, this.#flags, this.#numbers)
  #field = h('textarea', {'aria-label': 'Source', spellcheck: 'false', autocapitalize: 'off', wrap: 'off'})
  #lineCount = 0
  /** @type {{undo: Snapshot[], redo: Snapshot[]}} */
  #history = {undo: [], redo: []}
  #burst = null
  #onChange
  element = h('div.editor', {}, this.#behind, this.#field)

  /** @param {() => void} onChange of the text, but for `reset` @param {() => void} onMove of the caret */
  constructor(onChange, onMove) {
    this.#onChange = onChange
    this.#field.addEventListener('beforeinput', event => this.#beforeInput(event))
    this.#field.addEventListener('input', () => {
      this.#number()
      onChange()
    })
    this.#field.addEventListener('scroll', () => (this.#behind.style.translate = `0 ${-this.#field.scrollTop}px`))
    this.#field.addEventListener('keyup', onMove)
    this.#field.addEventListener('click', onMove)
  }

  /** The browser's own history does not know of changes from outside, so it is never used. @param {InputEvent} event */
  #beforeInput(event) {
    const {inputType: kind, timeStamp: time} = event
    if (kind.startsWith('history')) {
      event.preventDefault()
      return kind === 'historyUndo' ? this.undo() : this.redo()
    }
    const isKey = this.#field.selectionStart === this.#field.selectionEnd && !/Paste|Drop|LineBreak/.test(kind)
    if (!isKey || this.#burst?.kind !== kind || time - this.#burst.time > BURST_MILLISECONDS) this.#remember()
    this.#burst = {kind, time}
  }

  /** @returns {Snapshot} */
  #snapshot() {
    return {text: this.text, caret: this.caret}
  }

  #remember() {
    if (this.#history.undo.push(this.#snapshot()) > MOST_UNDOS) this.#history.undo.shift()
    this.#history.redo = []
  }

  /** @param {Snapshot} snapshot */
  #put({text, caret}) {
    const {scrollTop} = this.#field
    this.#field.value = text
    this.#field.setSelectionRange(caret, caret)
    this.#field.scrollTop = scrollTop
    this.#burst = null
    this.#number()
  }

  /** @param {Snapshot[]} from @param {Snapshot[]} to */
  #travel(from, to) {
    if (!from.length) return
    to.push(this.#snapshot())
    this.#put(from.pop())
    this.#onChange()
  }

  undo() {
    this.#travel(this.#history.undo, this.#history.redo)
  }

  redo() {
    this.#travel(this.#history.redo, this.#history.undo)
  }

  get canUndo() {
    return this.#history.undo.length > 0
  }

  get canRedo() {
    return this.#history.redo.length > 0
  }

  /** Changes the text as one step of the history. @param {string} text @param {number} [caret] */
  replace(text, caret = this.caret) {
    if (text === this.text) return
    this.#remember()
    this.#put({text, caret})
    this.#onChange()
  }

  /** Begins another file. @param {string} text */
  reset(text) {
    this.#history = {undo: [], redo: []}
    this.#put({text, caret: 0})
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

  /** @returns {HTMLTextAreaElement} */
  get field() {
    return this.#field
  }

  /** @returns {number} */
  get caret() {
    return this.#field.selectionStart
  }

  /** How far below the editor's top the caret's line ends, in pixels. @returns {number} */
  get caretBottom() {
    return this.line * LINE_PIXELS - this.#field.scrollTop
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

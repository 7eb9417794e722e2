// Finding things in long lists.
import {fill, h} from './dom.js'

const MOST_LISTED = 200

/** Without case, accents, blanks, hyphens and the like. @param {string} text */
const plain = text => text.normalize('NFD').toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')

/**
 * "snap back" fits "Snapback", and "tigersmouth" fits "Tiger's mouth".
 * @param {string} sought @returns {(...texts: ?string[]) => boolean} whether every word is part of one of the texts
 */
export function finder(sought) {
  const words = sought.split(/\s+/).map(plain)
  return (...texts) => {
    const known = texts.map(text => plain(text ?? ''))
    return words.every(word => known.some(text => text.includes(word)))
  }
}

/**
 * A searchable list for a dialog. The chosen entry's index becomes the answer.
 * @param {string[]} names @param {string} label @returns {[HTMLInputElement, HTMLElement]}
 */
export function chooser(names, label) {
  const list = h('ul.list')
  const showFitting = () => {
    const fits = finder(filter.value)
    const fitting = [...names.entries()].filter(([, name]) => !filter.value || fits(name))
    fill(list,
      fitting.slice(0, MOST_LISTED).map(([value, name]) => h('li', {}, h('button.item', {value}, name))),
      fitting.length > MOST_LISTED && h('li.item.faint', {}, `and ${fitting.length - MOST_LISTED} more`))
  }
  const filter = h('input', {type: 'search', placeholder: label, 'aria-label': label, oninput: showFitting})
  showFitting()
  return [filter, list]
}
